//! Packs call records into a fixed number of bytes for the cache. They load ten times faster than field by field.

use std::num::{NonZeroU32, NonZeroU64};

use serde::{Deserialize, Deserializer, Serializer, de};

use super::{Amount, CallRecord, Fingerprint, ModelField, Place, Source, Symbol, Time, Tokens};

type Record = ([u32; 8], [u64; 13]);
const RECORD_BYTES: usize = 8 * 4 + 13 * 8;

pub fn serialize<S: Serializer>(records: &[CallRecord], serializer: S) -> Result<S::Ok, S::Error> {
    let mut bytes = Vec::with_capacity(records.len() * RECORD_BYTES);
    for (small, large) in records.iter().map(pack) {
        bytes.extend_from_slice(bytemuck::bytes_of(&small));
        bytes.extend_from_slice(bytemuck::bytes_of(&large));
    }
    serializer.serialize_bytes(&bytes)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<CallRecord>, D::Error> {
    let (packed, _) = <&[u8]>::deserialize(deserializer)?.as_chunks::<RECORD_BYTES>();
    let mut records = Vec::with_capacity(packed.len());
    for record in packed {
        records.push(unpack(record).ok_or_else(|| de::Error::custom("a record is damaged"))?);
    }
    Ok(records)
}

/// The same for a list of plain numbers.
pub mod plain {
    use super::{Deserialize, Deserializer, Serializer};

    pub fn serialize<T: bytemuck::Pod, S: Serializer>(items: &[T], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(items))
    }

    pub fn deserialize<'de, T: bytemuck::Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
        Ok(bytemuck::pod_collect_to_vec(<&[u8]>::deserialize(deserializer)?))
    }
}

fn pack(record: &CallRecord) -> Record {
    let CallRecord {
        session,
        source,
        place,
        request_id,
        message_id,
        lookalike,
        duplicates,
        time,
        saved_at,
        model,
        model_field,
        tokens,
        acu,
        credits,
        tools,
        tool_call_ids,
    } = *record;
    let name = |name: Option<Symbol>| name.map_or(0, |name| name.0.get());
    let print = |print: Option<Fingerprint>| print.map_or(0, |print| print.0.get());
    let micros = |time: Option<Time>| time.map_or(0, |time| time.micros() as u64);
    let (place_kind, place) = match place {
        Place::Number(number) => (0, number as u64),
        Place::Text(text) => (1, text.0.get()),
        Place::Position(position) => (2, position),
    };
    let kinds = u32::from_le_bytes([source as u8, model_field as u8, place_kind, 0]);
    let ([acu_0, acu_1], [credits_0, credits_1]) = (acu.to_words(), credits.to_words());
    let Tokens { input, output, cache_read, cache_creation } = tokens;
    let (message, tool_calls, time, saved) = (print(message_id), print(tool_call_ids), micros(time), micros(saved_at));
    (
        [session.0.get(), name(request_id), name(model), name(tools), lookalike, duplicates, kinds, 0],
        [
            place,
            message,
            tool_calls,
            time,
            saved,
            input,
            output,
            cache_read,
            cache_creation,
            acu_0,
            acu_1,
            credits_0,
            credits_1,
        ],
    )
}

fn unpack(record: &[u8; RECORD_BYTES]) -> Option<CallRecord> {
    let small: [u32; 8] = bytemuck::cast(*record.first_chunk::<32>()?);
    let large: [u64; 13] = bytemuck::try_pod_read_unaligned(record.get(32..)?).ok()?;
    let [session, request_id, model, tools, lookalike, duplicates, kinds, _] = small;
    let [place, message, tool_calls, time, saved, input, output, cache_read, cache_creation, amounts @ ..] = large;
    let [acu_0, acu_1, credits_0, credits_1] = amounts;
    let [source, model_field, place_kind, _] = kinds.to_le_bytes().map(usize::from);
    let name = |number| NonZeroU32::new(number).map(Symbol);
    let print = |number| NonZeroU64::new(number).map(Fingerprint);
    Some(CallRecord {
        session: name(session)?,
        source: *[Source::Database, Source::FileStore, Source::Transcript].get(source)?,
        place: match place_kind {
            0 => Place::Number(place as i64),
            1 => Place::Text(print(place)?),
            _ => Place::Position(place),
        },
        request_id: name(request_id),
        message_id: print(message),
        lookalike,
        duplicates,
        time: Time::from_micros(time as i64),
        saved_at: Time::from_micros(saved as i64),
        model: name(model),
        model_field: *[ModelField::Generation, ModelField::Step, ModelField::Agent].get(model_field)?,
        tokens: Tokens { input, output, cache_read, cache_creation },
        acu: Amount::from_words([acu_0, acu_1]),
        credits: Amount::from_words([credits_0, credits_1]),
        tools: name(tools),
        tool_call_ids: print(tool_calls),
    })
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, option, prelude::*, sample::select};

    use super::*;

    type MaybeId = Option<NonZeroU32>;

    prop_compose! {
        fn record()(
            (session, request_id, model, tools) in any::<(NonZeroU32, MaybeId, MaybeId, MaybeId)>(),
            (message_id, tool_call_ids) in any::<(Option<NonZeroU64>, Option<NonZeroU64>)>(),
            (lookalike, duplicates) in any::<(u32, u32)>(),
            [input, output, cache_read, cache_creation] in any::<[u64; 4]>(),
            times in vec(option::of(0..4_000_000_000_000_000_i64), 2),
            amounts in vec("-?[0-9]{1,9}([.][0-9]{1,12})?", 2),
            source in select(&[Source::Database, Source::FileStore, Source::Transcript]),
            model_field in select(&[ModelField::Generation, ModelField::Step, ModelField::Agent]),
            place in prop_oneof![
                any::<i64>().prop_map(Place::Number),
                any::<NonZeroU64>().prop_map(|hash| Place::Text(Fingerprint(hash))),
                any::<u64>().prop_map(Place::Position),
            ],
        ) -> CallRecord {
            CallRecord {
                session: Symbol(session),
                source,
                place,
                request_id: request_id.map(Symbol),
                message_id: message_id.map(Fingerprint),
                lookalike,
                duplicates,
                time: times[0].and_then(Time::from_micros),
                saved_at: times[1].and_then(Time::from_micros),
                model: model.map(Symbol),
                model_field,
                tokens: Tokens { input, output, cache_read, cache_creation },
                acu: Amount::parse(&amounts[0]).unwrap(),
                credits: Amount::parse(&amounts[1]).unwrap(),
                tools: tools.map(Symbol),
                tool_call_ids: tool_call_ids.map(Fingerprint),
            }
        }
    }

    #[derive(serde::Serialize, Deserialize)]
    struct Records(#[serde(with = "super")] Vec<CallRecord>);

    proptest! {
        #[test]
        fn records_come_back_as_they_were(records in vec(record(), 0..8)) {
            let bytes = postcard::to_stdvec(&Records(records.clone())).unwrap();
            prop_assert_eq!(postcard::from_bytes::<Records>(&bytes).unwrap().0, records);
        }
    }
}
