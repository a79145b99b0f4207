//! Turns a schema's comment into docs that stay text: no doctest, link or HTML comes of it.

use super::code::{Code, emit};

pub fn write(code: &mut Code, comment: &str) {
    // Rust refuses the characters that change the direction of text.
    let is_hidden = |c: char| {
        (c.is_control() && c != '\n')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let comment = comment.replace('\t', "    ").replace(is_hidden, "");
    let mut lines = comment.lines().map(str::trim_end).peekable();
    let mut follows_blank = false;
    while let Some(line) = lines.next() {
        if is_fence(line) {
            verbatim(
                code,
                &lines
                    .by_ref()
                    .take_while(|line| !is_fence(line))
                    .collect::<Vec<_>>(),
            );
        } else if follows_blank && is_indented(line) {
            let rest =
                std::iter::from_fn(|| lines.next_if(|line| line.is_empty() || is_indented(line)));
            let block = std::iter::once(line)
                .chain(rest)
                .map(|line| line.get(4..).unwrap_or(""));
            verbatim(code, &block.collect::<Vec<_>>());
        } else {
            doc_line(code, &prose(line));
        }
        follows_blank = line.is_empty();
    }
}

fn is_fence(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("~~~")
        || (line.starts_with("```") && !line.trim_start_matches('`').contains('`'))
}

fn is_indented(line: &str) -> bool {
    line.starts_with("    ")
}

fn doc_line(code: &mut Code, line: &str) {
    emit!(code, "///{}{line}", if line.is_empty() { "" } else { " " });
}

fn verbatim(code: &mut Code, lines: &[&str]) {
    let Some(last) = lines.iter().rposition(|line| !line.is_empty()) else {
        return;
    };
    let runs = lines.iter().flat_map(|line| line.split(|c| c != '`'));
    let fence = "`".repeat(runs.map(str::len).max().unwrap_or(0).max(2) + 1);
    doc_line(code, &format!("{fence}text"));
    lines[..=last].iter().for_each(|line| doc_line(code, line));
    doc_line(code, &fence);
}

/// Keeps emphasis, lists and `code`. With single spaces, nothing is indented enough to be code.
fn prose(line: &str) -> String {
    let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
    let has_spans = line.matches('`').count().is_multiple_of(2) && !line.contains("``");
    let mut escaped = String::with_capacity(line.len());
    let mut in_span = false;
    for character in line.chars() {
        if character == '`' && has_spans {
            in_span = !in_span;
        } else if !in_span && "`[]<>\\~|".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}
