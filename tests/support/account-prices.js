// The files in which Devin caches an account's prices and its quota.

export const ACCOUNT_PRICES_PATH = '.cache/devin/cli/model_configs_v5.0a1b.bin';
export const QUOTA_PATH = '.cache/devin/cli/user_status.0a1b.bin';

const varint = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...varint(Math.floor(number / 128))]);
const field = (number, bytes) => [...varint((number << 3) | 2), ...varint(bytes.length), ...bytes];
const float = (number, value) => [(number << 3) | 5, ...new Uint8Array(Float32Array.of(value).buffer)];

/** `models` maps ids to prices by label, such as `{ Input: 2, Output: 10 }`. */
export function accountPrices(models, fetchedAt = '2026-12-19T12:00:00Z') {
  const price = ([label, dollars]) => field(32, [...field(1, Buffer.from(label)), ...float(2, dollars)]);
  const model = ([id, prices]) => field(1, [...field(22, Buffer.from(id)), ...Object.entries(prices).flatMap(price)]);
  return wrapped(Object.entries(models).flatMap(model), fetchedAt);
}

/** `daily` and `weekly` are each the percentage that is left, and the time of the reset. */
export function quotaFile({ daily, weekly }, fetchedAt) {
  const whole = (number, value) => [...varint(number << 3), ...varint(Math.floor(value))];
  const window = (given, number) =>
    given ? [...whole(number, given[0]), ...whole(number + 3, Date.parse(given[1]) / 1000)] : [];
  const status = field(13, [...window(daily, 14), ...window(weekly, 15)]);
  return wrapped([...field(7, Buffer.from('ada@example.com')), ...status], fetchedAt);
}

function wrapped(message, fetchedAt) {
  const payload = Buffer.from(message).toString('base64');
  return JSON.stringify({
    version: 1,
    identity_digest: '0a1b',
    fetched_at_secs: Date.parse(fetchedAt) / 1000,
    payload,
  });
}
