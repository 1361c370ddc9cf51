//! `devin_request`: validation, the argv plan, the dedup key and the text transforms.
