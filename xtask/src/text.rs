//! Edits to the site's sources on their way into `dist/`.

use anyhow::{Result, ensure};

/// Each kind of comment that can begin a line, and what ends it.
const COMMENTS: [(&str, &str); 3] = [("//", "\n"), ("/*", "*/"), ("<!--", "-->")];

/// HTML, CSS or JavaScript without its indents and the comments that begin lines. A real minifier
/// would save under 2 KB more, and either need Node.js or take minutes to compile.
pub fn compact(mut source: &str) -> String {
    let mut kept = String::new();
    loop {
        source = source.trim_start();
        let comment = COMMENTS.iter().find(|(start, _)| source.starts_with(start));
        let end = comment.map_or("\n", |(_, end)| end);
        let (part, rest) = source.split_once(end).unwrap_or((source, ""));
        if part.is_empty() {
            return kept;
        }
        if comment.is_none() {
            kept.extend([part.trim_end(), "\n"]);
        }
        source = rest;
    }
}

/// Each old text must stand exactly once.
pub fn replace_each(mut source: String, replacements: &[(&str, &str)]) -> Result<String> {
    for (old, new) in replacements {
        ensure!(
            source.matches(old).count() == 1,
            "the site's source must contain `{old}` exactly once"
        );
        source = source.replace(old, new);
    }
    Ok(source)
}

#[cfg(test)]
mod tests {
    use super::compact;

    #[test]
    fn comments_that_begin_a_line_go_and_all_code_stays() {
        let source = "// a\r\n  let x = \"http://b\"; // c\r\n\n  /** d\n   * e */ f(/* g */);\n\
                      * {\n  <!-- h\n -->\n}";
        assert_eq!(
            compact(source),
            "let x = \"http://b\"; // c\nf(/* g */);\n* {\n}\n"
        );
    }
}
