//! The parts of every input, with their texts in one interner.

use std::{cell::OnceCell, mem::take, ops::Range, rc::Rc};

use rustc_hash::FxHashMap;

use crate::model::{
    Batch, CallRecord, CallRecords, Coverage, CrossCheck, DeferredRecords, Diagnostic, Error, ExportedBy, Gap,
    InputFormat, InputKind, Interner, LOCAL_PERSON, Outline, ParsedInput, RecordsSummary, Result, SessionRecord,
    TextsSummary,
};

/// The origin of a store that was given none.
const DEFAULT_ORIGIN: &str = "local";

/// One [`ParsedInput`]. Once it is [loaded](Inputs::load), its records use the ledger's symbols.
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
    /// The texts of its records' symbols, until it is loaded. Merging many parts' texts at once is faster.
    own_names: Option<Interner>,
    /// Where each run of loaded records of one session ends.
    pub run_ends: Vec<u32>,
    pub outlines: Vec<Rc<Outline>>,
    pub deferred: Option<DeferredRecords>,
    /// The checksum of the cache entry that its records come from, if they were deferred.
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

    /// Whether it is from the user's own archive, whose sessions are local and keep their real directories.
    pub fn is_archive(&self) -> bool {
        self.exported_by.as_ref().is_some_and(|by| by.person == LOCAL_PERSON)
    }

    /// Whether it is from an export other than the archive.
    pub fn is_shared_export(&self) -> bool {
        self.exported_by.is_some() && !self.is_archive()
    }

    pub fn records_at(&self, positions: &Range<u32>) -> &[CallRecord] {
        self.records.get(positions.start as usize..positions.end as usize).unwrap_or_default()
    }

    pub fn summary(&self, names: &Interner) -> &RecordsSummary {
        let names = self.own_names.as_ref().unwrap_or(names);
        self.summary.get_or_init(|| Rc::new(RecordsSummary::of(&self.records, names, &self.outlines)))
    }

    #[inline(never)] // So that V8 can optimise it between parts.
    fn load(&mut self, names: &mut Batch) -> Result<()> {
        if let Some(deferred) = &self.deferred {
            let loaded = (deferred.load)().ok_or_else(|| Error::new("stale-cache", &self.path));
            let CallRecords(names, records, outlines) = loaded?;
            (self.own_names, self.records, self.outlines, self.deferred) =
                (Some(names), records.into(), outlines, None);
        }
        let Some(own_names) = self.own_names.take() else { return Ok(()) };
        let (new_symbol, mut end) = (names.absorb(&own_names), 0);
        for run in Rc::make_mut(&mut self.records).chunk_by_mut(|one, next| one.session == next.session) {
            run.iter_mut().for_each(|record| record.rename(&new_symbol));
            end += run.len() as u32;
            self.run_ends.push(end);
        }
        Ok(())
    }

    fn texts_to_load(&self) -> Option<Rc<TextsSummary>> {
        let deferred = self.deferred.as_ref().map(|it| it.texts.clone());
        deferred.or_else(|| self.own_names.as_ref().map(|names| names.summary().into()))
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
        let summary = deferred.as_ref().map_or_else(OnceCell::new, |deferred| deferred.summary.clone().into());
        let mut part = Part {
            input: 0,
            path,
            given_origin: origin.map(Into::into),
            format,
            exported_by,
            coverage: parsed.coverage,
            sessions,
            checks,
            gaps: gaps.into_iter().collect(),
            diagnostics,
            own_names: (!records.is_empty()).then(|| names.without_index()),
            records: records.into(),
            run_ends: Vec::new(),
            checksum: deferred.as_ref().map(|deferred| deferred.checksum),
            outlines,
            deferred,
            summary,
        };
        let unused_number = self.numbers.len() as u32;
        part.input = *self.numbers.entry((part.path.clone(), part.origin().map(Into::into))).or_insert(unused_number);
        self.parts.push(part);
    }

    /// Removes the unwanted parts, and returns whether there were any.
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
                (part.records, part.deferred) = (take(&mut same.records), None);
                (part.run_ends, part.outlines) = (take(&mut same.run_ends), take(&mut same.outlines));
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

    /// Loads the deferred records of the parts at some sorted positions, and all new records that are not deferred.
    pub fn load(&mut self, deferred: &[usize]) -> Result<()> {
        let is_wanted =
            |(at, part): &(usize, &mut Part)| part.own_names.is_some() || deferred.binary_search(at).is_ok();
        let parts: Vec<_> = self.parts.iter_mut().enumerate().filter(is_wanted).map(|(_, part)| part).collect();
        if parts.is_empty() {
            return Ok(());
        }
        let texts = parts.iter().filter_map(|part| part.texts_to_load()).collect();
        let mut names = Batch::new(Rc::make_mut(&mut self.names), texts);
        parts.into_iter().try_for_each(|part| part.load(&mut names))
    }

    /// Frees the texts of removed records. Otherwise a ledger that follows changing files would grow for ever.
    fn drop_unused_names(&mut self) {
        let (old, mut names) = (take(&mut self.names), Interner::default());
        let loaded = self.parts.iter_mut().filter(|part| part.own_names.is_none());
        for record in loaded.flat_map(|part| Rc::make_mut(&mut part.records)) {
            record.rename(|symbol| names.add(old.text(symbol)));
        }
        (self.names, self.removed_records) = (names.into(), 0);
    }
}
