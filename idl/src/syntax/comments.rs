//! Finds the comment that describes an item, in the gaps before and after its tokens.

use super::lexer::comment;

struct Comment<'a> {
    text: &'a str,
    /// Line breaks between this comment and what comes before it.
    breaks_before: usize,
}

/// The comments in a gap, and the line breaks after the last.
fn comments(mut gap: &str) -> (Vec<Comment<'_>>, usize) {
    let mut found = Vec::new();
    loop {
        let start = gap.trim_start();
        let breaks_before = gap[..gap.len() - start.len()].matches('\n').count();
        let Ok((rest, text)) = comment(start) else {
            return (found, breaks_before);
        };
        found.push(Comment {
            text,
            breaks_before,
        });
        gap = rest;
    }
}

/// The last `/** */` before an item; or else the comments directly above it and the one that
/// ends its line.
pub fn describe(before: &str, is_file_start: bool, after: &str) -> String {
    let (mut above, mut breaks) = comments(before);
    let ends_previous_line = |first: &Comment| first.breaks_before == 0 && !is_file_start;
    // `{ /** a */ 1: i32 a }` has no line of its own, and `/** */` always looks forward.
    if above
        .first()
        .is_some_and(|first| ends_previous_line(first) && !is_doc(first.text))
        && (breaks > 0 || above.len() > 1)
    {
        above.remove(0);
    }
    if let Some(doc) = above.iter().rfind(|comment| is_doc(comment.text)) {
        return clean(&[doc.text]);
    }
    let mut chosen = Vec::new();
    while let Some(comment) = above.pop().filter(|_| breaks <= 1) {
        chosen.push(comment.text);
        breaks = comment.breaks_before;
    }
    chosen.reverse();
    let (following, breaks) = comments(after);
    let trailing = following
        .first()
        .filter(|first| first.breaks_before == 0 && !is_doc(first.text));
    chosen.extend(
        trailing
            .filter(|_| breaks > 0 || following.len() > 1)
            .map(|first| first.text),
    );
    clean(&chosen)
}

/// `/**<` is Doxygen's mark for a comment that looks back.
fn is_doc(comment: &str) -> bool {
    comment.starts_with("/**")
        && !comment.starts_with("/**<")
        && !comment.trim_matches(['/', '*']).is_empty()
}

/// Takes off the comment marks and the indentation that the lines share.
fn clean(comments: &[&str]) -> String {
    let mut text = Vec::new();
    for comment in comments {
        let Some(block) = comment
            .strip_prefix("/*")
            .and_then(|open| open.strip_suffix("*/"))
        else {
            let line = comment.trim_start_matches(['/', '#']);
            text.push(line.strip_prefix(' ').unwrap_or(line));
            continue;
        };
        let mut block = block.trim_matches('*').lines();
        text.extend(
            block
                .next()
                .map(|first| first.strip_prefix("< ").unwrap_or(first).trim()),
        );
        let block: Vec<_> = block
            .map(|line| {
                line.trim_start()
                    .strip_prefix('*')
                    .unwrap_or(line)
                    .trim_end()
            })
            .collect();
        let indentation = |line: &&str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let shared = block
            .iter()
            .filter(|line| !line.is_empty())
            .map(indentation)
            .min()
            .unwrap_or(0);
        text.extend(block.iter().map(|line| line.get(shared..).unwrap_or("")));
    }
    text.join("\n").trim().to_owned()
}
