//! Joins scripts into few files, which load sooner and gzip smaller than many.

/// The page has its own, in `main.js`.
const REPLACED: [&str; 2] = ["run_animation_loop", "setup_canvas_size"];

/// The page's modules as one. Their top-level names must differ, and `main.js` comes last.
pub fn join_modules(modules: &str) -> String {
    let mut is_import = false;
    let is_kept = |line: &&str| {
        let is_dropped = is_import || line.starts_with("import ");
        is_import = is_dropped && !line.ends_with(';');
        !is_dropped
    };
    Vec::from_iter(modules.lines().filter(is_kept)).join("\n")
}

/// `engine` without the functions that neither it nor its `users` name.
pub fn drop_unused(engine: &str, users: &[&str]) -> String {
    let is_used = |name: &str| {
        let is_named = mentions(engine, name) > 1 || users.iter().any(|user| user.contains(name));
        is_named && !REPLACED.contains(&name)
    };
    let (mut lines, mut kept) = (engine.lines(), Vec::new());
    while let Some(line) = lines.next() {
        match function_begun_by(line) {
            Some((indent, name)) if !is_used(name) => {
                let end = [indent, "}"].concat();
                lines.find(|line| line.starts_with(&end));
            }
            _ => kept.push(line),
        }
    }
    let kept = kept.join("\n");
    // What is gone may have been the last to name another.
    if kept == engine {
        kept
    } else {
        drop_unused(&kept, users)
    }
}

/// The indentation and the name of a function at the top level, or among the imports of `gl.js`.
fn function_begun_by(line: &str) -> Option<(&str, &str)> {
    const IMPORT_INDENT: &str = "        ";
    let (indent, (name, _)) = match line.strip_prefix(IMPORT_INDENT) {
        Some(import) => (IMPORT_INDENT, import.split_once(": function")?),
        None => ("", line.strip_prefix("function ")?.split_once('(')?),
    };
    (name.chars().all(is_in_name) && !line.contains('}')).then_some((indent, name))
}

fn mentions(script: &str, name: &str) -> usize {
    let words = script.split(|letter| !is_in_name(letter));
    words.filter(|word| *word == name).count()
}

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// Without indentation and lines of comment.
pub fn compact(script: &str) -> String {
    let is_code = |line: &&str| {
        let is_doc = line.starts_with("/**") || line.starts_with("* ") || *line == "*/";
        !(line.is_empty() || line.starts_with("//") || is_doc)
    };
    Vec::from_iter(script.lines().map(str::trim).filter(is_code)).join("\n")
}

#[test]
fn imports_go_however_many_lines_they_take() {
    let modules = "import a from './a.js';\nimport {\n  b,\n} from './b.js';\nb(a);";
    assert_eq!(join_modules(modules), "b(a);");
}

#[test]
fn a_function_goes_with_the_last_that_named_it() {
    let kept = "function help() {\n}\nfunction called() {\n    help();\n}";
    let unused = "function leaf() {\n}\nfunction root() {\n    {\n    }\n    leaf();\n}\n";
    assert_eq!(drop_unused(&[unused, kept].concat(), &["called()"]), kept);
}
