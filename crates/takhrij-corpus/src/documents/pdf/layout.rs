//! Making paragraphs of a PDF's lines, without its running heads and with its notes at the end.

use rustc_hash::FxHashMap;
use takhrij_messages::{Message, msg};

use super::notes::{self, Note};
use crate::documents::lines::{self, Line};
use crate::documents::{Document, Position};

/// Writes the running text and then the notes, so that no note cuts a sentence at a page's end.
pub(super) fn write(mut lines: Vec<Line>, pages: &[usize], document: &mut Document) {
    lines.iter_mut().for_each(|line| line.text = line.text.replace('\x0C', " "));
    let notes = notes::find(&lines, pages);
    let mut note_of: Vec<Option<&Note>> = vec![None; lines.len()];
    for note in &notes {
        for mark in note.call.iter().chain([&note.mark]) {
            lines[mark.line].text.replace_range(mark.bytes.clone(), &" ".repeat(mark.bytes.len()));
        }
        note_of[note.lines.clone()].fill(Some(note));
        make_one_paragraph(&mut lines[note.lines.clone()]);
    }
    let mut numbered: Vec<(usize, Line)> = lines.into_iter().enumerate().collect();
    numbered.sort_by_key(|&(number, _)| note_of[number].is_some());
    let (numbers, mut lines): (Vec<usize>, Vec<Line>) = numbered.into_iter().unzip();
    let body = &numbers[..numbers.partition_point(|&number| note_of[number].is_none())];
    make_paragraphs(&mut lines[..body.len()], &Vec::from_iter(body.iter().map(|&at| pages[at])));

    let starts = lines::join(lines, document);
    let mut code_point = 0;
    for (at, &number) in numbers.iter().enumerate() {
        code_point += document.text[starts[at.saturating_sub(1)]..starts[at]].chars().count();
        document.lines.push((code_point, number + 1));
    }
    for paragraph in &mut document.paragraphs {
        let line = numbers[starts.partition_point(|&start| start <= paragraph.span.start) - 1];
        let Some(Note { mark, is_endnote, call, .. }) = note_of[line] else { continue };
        let kind = if *is_endnote { "endnote" } else { "footnote" };
        let name = Message::list([
            msg!(position_page, page = pages[line]),
            msg!(position_note[kind], name = mark.number as usize),
        ]);
        let byte = call
            .as_ref()
            .and_then(|call| Some(starts[body.binary_search(&call.line).ok()?] + call.bytes.start));
        paragraph.position = Position::Note(document.locale.say(&name), byte);
    }
}

fn make_one_paragraph(lines: &mut [Line]) {
    let (count, first) = (lines.len(), lines.iter().position(|line| !line.bare().is_empty()));
    for (at, line) in lines.iter_mut().enumerate() {
        line.runs_on = at + 1 < count;
        line.opens.take_if(|_| Some(at) != first);
    }
}

fn make_paragraphs(lines: &mut [Line], pages: &[usize]) {
    lines::unwrap(lines);
    drop_running_heads(lines, pages);
    let mut last = 0;
    for (line, &page) in lines.iter_mut().zip(pages).filter(|(line, _)| !line.bare().is_empty()) {
        if line.opens.is_some() || page != last {
            line.opens = Some(Position::Page(page));
        }
        last = page;
    }
}

/// Blanks what pages repeat at their top and foot, and lets a sentence run on over the page's end.
fn drop_running_heads(lines: &mut [Line], pages: &[usize]) {
    let written: Vec<usize> = (0..lines.len()).filter(|&at| !lines[at].bare().is_empty()).collect();
    let mut margins: FxHashMap<String, Vec<usize>> = FxHashMap::default();
    for page in written.chunk_by(|&a, &b| pages[a] == pages[b]) {
        let outer = page.iter().enumerate().filter(|(at, _)| *at < 2 || at + 2 >= page.len());
        for (_, &at) in outer {
            let words = lines[at].bare().replace(char::is_numeric, "");
            margins.entry(words).or_default().push(at);
        }
    }
    let count = pages.last().map_or(1, |last| last - 1);
    for (words, places) in margins {
        let repeated = places.len() >= count.div_ceil(3).max(2) && words.split(' ').count() <= 12;
        // A refrain in the text is not a head, and is seldom short and without punctuation.
        let is_head = repeated && !words.contains(['"', '“', '«', ':']);
        if is_head || !words.contains(char::is_alphabetic) {
            places.into_iter().for_each(|at| lines[at].blank_all());
        }
    }
    let written: Vec<usize> =
        written.into_iter().filter(|&at| !lines[at].bare().is_empty()).collect();
    for pair in written.windows(2).filter(|pair| pages[pair[0]] != pages[pair[1]]) {
        if !lines[pair[0]].bare().ends_with(['.', '!', '?', '؟', ':', '"', '”', '»', ')']) {
            lines[pair[0]..pair[1]].iter_mut().for_each(|line| line.runs_on = true);
        }
    }
}
