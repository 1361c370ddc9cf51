//! The parts of every input, with their texts in one interner.

use std::{cell::OnceCell, rc::Rc};

use rustc_hash::FxHashMap;

use crate::model::{
    CallRecord, CallRecords, Coverage, CrossCheck, DeferredRecords, Diagnostic, Error, ExportedBy, Gap, InputFormat,
    InputKind, Interner, LOCAL_PERSON, Outline, ParsedInput, RecordsSummary, Result, SessionRecord,
};

/// The origin of a store that was given none.
const DEFAULT_ORIGIN: &str = "local";

/// One [`ParsedInput`], under the ledger's symbols.
pub struct Part {
    /// The same for the parts of one path and origin.
    pub input: u32,
    pub path: String,
    pub given_origin: Option<String>,
    pub format: InputFormat,
    pub exported_by: Option<ExportedBy>,
    pub coverage: Vec<Coverage>,
    pub sessions: Vec<SessionRecord>,
    pub checks: Vec<CrossCheck>,
    /// Sorted by session.
    pub gaps: Vec<Gap>,
    pub diagnostics: Vec<Diagnostic>,
    /// Empty while they are `deferred`.
    pub records: Rc<Vec<CallRecord>>,
    pub outlines: Vec<Rc<Outline>>,
    pub deferred: Option<DeferredRecords>,
    /// Of the cache entry that its records come from, if they were deferred.
    checksum: Option<[u8; 8]>,
    summary: OnceCell<Rc<RecordsSummary>>,
}

impl Part {
    /// The `cli` folder that it is from, or an export's person. A transcript that came by itself has none.
    pub fn origin(&self) -> Option<&str> {
        let may_be_loose =
            matches!(self.format.kind, None | Some(InputKind::Transcript | InputKind::Export | InputKind::SessionMeta));
        let person = self.exported_by.as_ref().map(|by| by.person.as_str());
        person.or(self.given_origin.as_deref()).or((!may_be_loose).then_some(DEFAULT_ORIGIN))
    }

    /// Whether it is of the user's own archive, whose sessions are local ones and have their real directories.
    pub fn is_archive(&self) -> bool {
        self.exported_by.as_ref().is_some_and(|by| by.person == LOCAL_PERSON)
    }

    /// Whether it is of any other export.
    pub fn is_shared_export(&self) -> bool {
        self.exported_by.is_some() && !self.is_archive()
    }

    pub fn summary(&self, names: &Interner) -> &RecordsSummary {
        self.summary.get_or_init(|| Rc::new(RecordsSummary::of(&self.records, names, &self.outlines)))
    }
}

#[derive(Default)]
pub struct Inputs {
    pub names: Rc<Interner>,
    pub parts: Vec<Part>,
    numbers: FxHashMap<(String, Option<String>), u32>,
    /// How many records have been removed whose texts may still be in `names`.
    removed_records: usize,
}

impl Inputs {
    pub fn add(&mut self, parsed: ParsedInput, origin: Option<&str>) {
        let diagnostics = parsed.diagnostics().collect();
        let ParsedInput {
            path, format, exported_by, names, sessions, records, outlines, deferred, checks, gaps, ..
        } = parsed;
        let (given_origin, records) = (origin.map(Into::into), self.intern(&names, records));
        let summary = deferred.as_ref().map_or_else(OnceCell::new, |deferred| deferred.summary.clone().into());
        let mut part = Part {
            input: 0,
            path,
            given_origin,
            format,
            exported_by,
            coverage: parsed.coverage,
            sessions,
            checks,
            gaps: gaps.into_iter().collect(),
            diagnostics,
            records,
            checksum: deferred.as_ref().map(|deferred| deferred.checksum),
            outlines,
            deferred,
            summary,
        };
        let unused_number = self.numbers.len() as u32;
        part.input = *self.numbers.entry((part.path.clone(), part.origin().map(Into::into))).or_insert(unused_number);
        self.parts.push(part);
    }

    /// Says whether there was any such part.
    pub fn remove(&mut self, is_unwanted: impl Fn(&Part) -> bool) -> bool {
        let removed: Vec<_> = self.parts.extract_if(.., |part| is_unwanted(part)).collect();
        self.forget(&removed);
        !removed.is_empty()
    }

    /// A new part takes over the loaded records of an old one with the same cache entry, so that following a large
    /// database does not load all of it again at each change.
    pub fn replace(&mut self, is_old: impl Fn(&Part) -> bool, parts: Vec<ParsedInput>, origin: Option<&str>) {
        let mut old: Vec<_> = self.parts.extract_if(.., |part| is_old(part)).collect();
        let loaded = old.iter_mut().filter(|part| part.deferred.is_none());
        let mut loaded: FxHashMap<_, _> = loaded.filter_map(|part| Some((part.checksum?, part))).collect();
        for parsed in parts {
            self.add(parsed, origin);
            if let Some(part) = self.parts.last_mut()
                && let Some(same) = part.checksum.and_then(|checksum| loaded.remove(&checksum))
            {
                (part.records, part.deferred) = (std::mem::take(&mut same.records), None);
                part.outlines = std::mem::take(&mut same.outlines);
            }
        }
        self.forget(&old);
    }

    fn forget(&mut self, removed: &[Part]) {
        self.removed_records += removed.iter().map(|part| part.records.len()).sum::<usize>();
        if self.removed_records > self.parts.iter().map(|part| part.records.len()).sum() {
            self.drop_unused_names();
        }
    }

    /// Loads the deferred records of the parts at some positions.
    pub fn load(&mut self, positions: &[usize]) -> Result<()> {
        let deferred = positions.iter().filter_map(|&position| self.parts.get(position)?.deferred.as_ref());
        let size = deferred.fold((0, 0), |sum, it| (sum.0 + it.summary.names.0, sum.1 + it.summary.names.1));
        Rc::make_mut(&mut self.names).reserve(size);
        positions.iter().try_for_each(|&position| self.load_part(position))
    }

    fn load_part(&mut self, position: usize) -> Result<()> {
        let Some(Part { path, deferred: Some(deferred), .. }) = self.parts.get(position) else { return Ok(()) };
        let CallRecords(names, records, outlines) = (deferred.load)().ok_or_else(|| Error::new("stale-cache", path))?;
        let records = self.intern(&names, records);
        if let Some(part) = self.parts.get_mut(position) {
            (part.records, part.outlines, part.deferred) = (records, outlines, None);
        }
        Ok(())
    }

    fn intern(&mut self, names: &Interner, mut records: Vec<CallRecord>) -> Rc<Vec<CallRecord>> {
        let new_symbol = Rc::make_mut(&mut self.names).absorb(names);
        records.iter_mut().for_each(|record| record.rename(&new_symbol));
        records.into()
    }

    /// Without this, a ledger that follows changing files would grow for ever.
    fn drop_unused_names(&mut self) {
        let (old, mut names) = (std::mem::take(&mut self.names), Interner::default());
        for record in self.parts.iter_mut().flat_map(|part| Rc::make_mut(&mut part.records)) {
            record.rename(|symbol| names.add(old.text(symbol)));
        }
        (self.names, self.removed_records) = (names.into(), 0);
    }
}
