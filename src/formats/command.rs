//! The name of a shell command: its program and subcommand. Its arguments can hold secrets, so none is ever kept.

/// These commands only prepare or announce the work, so the name comes from the command after them.
const PREPARATIONS: [&str; 12] =
    ["cd", "pushd", "export", "source", ".", "set", "unset", "sleep", "echo", "printf", "mkdir", "nvm"];
/// They run the program that follows them.
const WRAPPERS: [&[&str]; 14] = [
    &["sudo"],
    &["env"],
    &["time"],
    &["nice"],
    &["nohup"],
    &["timeout"],
    &["npx"],
    &["bunx"],
    &["pnpm", "exec"],
    &["bundle", "exec"],
    &["uv", "run"],
    &["poetry", "run"],
    &["python", "-m"],
    &["python3", "-m"],
];
/// Programs whose second word is a subcommand or a target. For others, such as `mysql`, it could be anything.
const HAVE_SUBCOMMANDS: &str = "apt apt-get aws az bazel brew bun bundle cargo composer conda dart deno docker \
    docker-compose dotnet flutter gcloud gh git go gradle gradlew helm just kubectl make mix mvn mvnw npm nx pip pip3 \
    playwright pnpm podman poetry rails rake ruff swift systemctl terraform turbo uv yarn";
/// For these, `run` alone means little, so the script's name is kept too.
const RUN_SCRIPTS: [&str; 4] = ["npm", "pnpm", "yarn", "bun"];
const MAX_WORD_BYTES: usize = 32;

/// `npm test` for `cd web && CI=1 npm test -- --watch=false | tail`.
pub fn name_of(line: &str) -> Option<String> {
    let mut rest = line;
    let mut preparation = None;
    while !rest.is_empty() {
        let words = next_command(&mut rest);
        match without_wrappers(&words) {
            [] => {}
            [program, ..] if PREPARATIONS.contains(program) => preparation = preparation.or(Some(*program)),
            [program, arguments @ ..] => return name(program, arguments),
        }
    }
    preparation.map(Into::into)
}

fn name(path: &str, arguments: &[&str]) -> Option<String> {
    let program = Some(file_name(path)).filter(|program| is_plain(program))?;
    let is_subcommand = |word: &str| is_plain(word) && !word.contains('.') && word.starts_with(char::is_lowercase);
    Some(match *arguments.strip_prefix(&["--no-pager"]).unwrap_or(arguments) {
        ["run", script, ..] if RUN_SCRIPTS.contains(&program) && is_subcommand(script) => {
            format!("{program} run {script}")
        }
        [second, ..] if is_subcommand(second) && HAVE_SUBCOMMANDS.split(' ').any(|known| known == program) => {
            format!("{program} {second}")
        }
        _ => program.into(),
    })
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn is_plain(word: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"._-:+".contains(&byte);
    (1..=MAX_WORD_BYTES).contains(&word.len()) && word.bytes().all(is_allowed)
}

/// Also passes over assignments, and the time limit of `timeout`.
fn without_wrappers<'w, 'a>(mut words: &'w [&'a str]) -> &'w [&'a str] {
    loop {
        let unwrapped = WRAPPERS.iter().find_map(|wrapper| {
            let (start, rest) = words.split_at_checked(wrapper.len())?;
            start.iter().map(|word| file_name(word)).eq(wrapper.iter().copied()).then_some(rest)
        });
        words = match (words, unwrapped) {
            ([first, rest @ ..], _) if first.contains('=') => rest,
            // What follows a wrapper's flag may be that flag's value.
            (_, Some([next, ..])) if next.starts_with('-') => return words,
            (["timeout", _, rest @ ..], _) | (_, Some(rest @ [_, ..])) => rest,
            _ => return words,
        };
    }
}

/// Takes the words up to the next `;`, `&`, `|` or line break. A quote or a substitution stays within its word.
fn next_command<'a>(rest: &mut &'a str) -> Vec<&'a str> {
    let text = rest.trim_start_matches(|it: char| it.is_whitespace() || it == '(');
    if text.starts_with('#') {
        *rest = text.split_once('\n').unwrap_or_default().1;
        return Vec::new();
    }
    let (mut words, mut start, mut closers, mut is_escaped) = (Vec::new(), 0, Vec::new(), false);
    for (at, byte) in text.bytes().enumerate() {
        match (closers.last(), byte) {
            _ if std::mem::take(&mut is_escaped) => {}
            (Some(&closer), _) if closer == byte => drop(closers.pop()),
            (Some(b'\''), _) => {}
            (_, b'\\') => is_escaped = true,
            (Some(b'"'), b'(') if text.as_bytes().get(at.wrapping_sub(1)) == Some(&b'$') => closers.push(b')'),
            (Some(b'"'), _) => {}
            (_, b'\'' | b'"' | b'`') => closers.push(byte),
            (_, b'(') => closers.push(b')'),
            (_, b'{') => closers.push(b'}'),
            (None, b' ' | b'\t' | b'\r' | b'\n' | b';' | b'&' | b'|' | b')') => {
                words.extend(text.get(start..at).filter(|word| !matches!(*word, "" | "\\\n")));
                start = at + 1;
                if !matches!(byte, b' ' | b'\t' | b'\r') {
                    *rest = text.get(start..).unwrap_or_default();
                    return words;
                }
            }
            _ => {}
        }
    }
    words.extend(text.get(start..).filter(|word| !word.is_empty()));
    *rest = "";
    words
}
