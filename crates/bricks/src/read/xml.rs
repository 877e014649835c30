//! An XML file as a tree of elements, each of which knows its place in the text.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::ReadError;

/// A set needs four. The limit keeps a tree shallow enough to be dropped without overflowing.
const DEEPEST: usize = 16;

#[derive(Default)]
pub(super) struct Element<'a> {
    pub name: String,
    /// The text that is directly inside it.
    pub text: String,
    pub children: Vec<Element<'a>>,
    attributes: Vec<(String, String)>,
    /// The file up to its start.
    before: &'a str,
}

impl<'a> Element<'a> {
    /// The root element of `text`.
    pub fn parse(text: &'a str) -> Result<Self, ReadError> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let before = |position: u64| &text[..text.floor_char_boundary(position as usize)];
        // The document, and then each element that has yet to be closed.
        let mut open = vec![Self::default()];
        loop {
            let here = before(reader.buffer_position());
            let faulty = |error: quick_xml::Error| refusal(here, &format!("faulty XML: {error}"));
            match reader.read_event().map_err(faulty)? {
                Event::Eof => break,
                Event::Start(_) if open.len() > DEEPEST => {
                    return Err(refusal(here, "the XML is nested too deeply"));
                }
                Event::Start(tag) => open.push(Self::opened(&tag, here).map_err(faulty)?),
                // The reader has checked that it closes the last one.
                Event::End(_) => {
                    if let (Some(closed), Some(parent)) = (open.pop(), open.last_mut()) {
                        parent.children.push(closed);
                    }
                }
                other => {
                    if let Some(inside) = open.last_mut() {
                        inside.text += &text_of(&other).map_err(faulty)?;
                    }
                }
            }
        }
        if let [_, .., unclosed] = &open[..] {
            return Err(unclosed.refuse("the file ends before this element does"));
        }
        let mut roots = open.into_iter().flat_map(|document| document.children);
        match (roots.next(), roots.next()) {
            (Some(root), None) => Ok(root),
            (_, Some(second)) => Err(second.refuse("an XML file has only one root element")),
            (None, None) => Err(refusal(text, "the XML has no elements")),
        }
    }

    fn opened(tag: &BytesStart<'_>, before: &'a str) -> Result<Self, quick_xml::Error> {
        let string = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let mut attributes = Vec::new();
        // Looking for repeated names would take quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            attributes.push((string(attribute.key.0), value.into_owned()));
        }
        Ok(Self { name: string(tag.name().0), attributes, before, ..Self::default() })
    }

    /// The attribute called `name`, or else the text of the child that is.
    pub fn value(&self, name: &str) -> Option<&str> {
        let attributes = self.attributes.iter().map(|(name, value)| (name, value));
        let children = self.children.iter().map(|child| (&child.name, &child.text));
        attributes.chain(children).find(|(found, _)| *found == name).map(|(_, value)| value.trim())
    }

    pub fn refuse(&self, cause: impl Into<String>) -> ReadError {
        refusal(self.before, &cause.into())
    }
}

/// Nothing for a comment, a declaration and the like.
fn text_of(event: &Event<'_>) -> Result<String, quick_xml::Error> {
    Ok(match event {
        Event::Text(text) => text.decode()?.into_owned(),
        Event::CData(text) => text.decode()?.into_owned(),
        Event::GeneralRef(name) => unescape(&format!("&{};", name.decode()?))?.into_owned(),
        _ => String::new(),
    })
}

fn refusal(before: &str, cause: &str) -> ReadError {
    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
    let cause = cause.replace(char::is_control, " ");
    ReadError { line: before.matches('\n').count() + 1, column, cause }
}
