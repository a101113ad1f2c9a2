//! From bytes to text.

use std::io;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

use crate::problem::{Problem, quoted};

/// What Windows users know these by.
static CODE_PAGES: [(&str, &str, &encoding_rs::Encoding); 4] = [
    ("cp949", "CP949 (Korean)", EUC_KR),
    ("cp932", "CP932 (Japanese)", SHIFT_JIS),
    ("cp936", "GBK (simplified Chinese)", GBK),
    ("cp950", "Big5 (traditional Chinese)", BIG5),
];

/// A text encoding, parsed from a name such as `cp949`, `cp932`, `gbk`, `big5` or `windows-1252`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = String;

    fn from_str(name: &str) -> Result<Encoding, String> {
        let as_page = name.to_ascii_lowercase().replace("ms9", "cp9");
        let page = CODE_PAGES.iter().find(|(page, ..)| *page == as_page).map(|&(.., encoding)| encoding);
        let known = page.or_else(|| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()));
        known.map(Encoding).ok_or_else(|| format!("{} is no encoding; try cp949, cp932, gbk or big5", quoted(name)))
    }
}

fn name_of(encoding: &'static encoding_rs::Encoding) -> &'static str {
    CODE_PAGES.iter().find(|(.., known)| *known == encoding).map_or(encoding.name(), |(_, name, _)| name)
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Decoder {
    given: Option<Encoding>,
    guessed: Option<Encoding>,
}

fn guess<'a>(files: impl Iterator<Item = &'a [u8]>) -> Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for bytes in files {
        detector.feed(bytes, false);
        detector.feed(b"\n", false);
    }
    Encoding(detector.guess(None, Utf8Detection::Deny))
}

/// By its mark or, for UTF-16 with none, by the zero beside its first character.
fn marked(bytes: &[u8]) -> Option<(&'static encoding_rs::Encoding, usize)> {
    encoding_rs::Encoding::for_bom(bytes).or(match bytes {
        [1..=255, 0, ..] => Some((UTF_16LE, 0)),
        [0, 1..=255, ..] => Some((UTF_16BE, 0)),
        _ => None,
    })
}

/// A Korean or Chinese word or two can be valid UTF-8, and then reads as a word of accented Latin letters alone.
fn may_be_chance(text: &str) -> bool {
    let is_odd = |word: &str| word.is_ascii() || word.chars().all(|c| ('\u{a1}'..'\u{370}').contains(&c));
    text.split([',', ';', '\t', '\n']).all(is_odd)
}

impl Decoder {
    /// One guess is made from all the files together, as one alone may hold only a name or two.
    pub fn new<'a>(given: Option<Encoding>, files: impl Iterator<Item = &'a [u8]>) -> Decoder {
        let mut legacy = files.filter(|bytes| marked(bytes).is_none() && str::from_utf8(bytes).is_err()).peekable();
        Decoder { given, guessed: (given.is_none() && legacy.peek().is_some()).then(|| guess(legacy)) }
    }

    /// With the length of its mark, and whether it is a guess.
    pub fn encoding_of(&self, bytes: &[u8]) -> (&'static encoding_rs::Encoding, usize, bool) {
        match (marked(bytes), str::from_utf8(bytes), self.given) {
            (Some((encoding, mark)), ..) => (encoding, mark, false),
            // A few two-byte characters can be valid UTF-8 by chance, but hardly a longer one.
            (_, Ok(text), given) if given.is_none() || text.chars().any(|c| c.len_utf8() > 2) => (UTF_8, 0, false),
            (_, _, Some(given)) => (given.0, 0, false),
            _ => (self.guessed.unwrap_or_else(|| guess([bytes].into_iter())).0, 0, true),
        }
    }

    pub fn decode(
        &self,
        name: &str,
        bytes: io::Result<Vec<u8>>,
        warnings: &mut Vec<Problem>,
    ) -> Result<String, Problem> {
        let bytes = bytes.map_err(|error| Problem::in_file(name, format!("cannot read the file: {error}")))?;
        if bytes.starts_with(b"PK\x03\x04") {
            return Err(Problem::in_file(name, "this is a workbook or an archive; a workbook's name ends in .xlsx"));
        }
        let (encoding, mark, is_guess) = self.encoding_of(&bytes);
        let (text, has_faults) = encoding.decode_without_bom_handling(&bytes[mark..]);
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let line_of = |at: usize| text[..at].matches('\n').count() + 1;
        if text.contains('\0') {
            return Err(Problem::in_file(name, "this is not a text file"));
        }
        if let Some(at) = text.find(char::REPLACEMENT_CHARACTER).filter(|_| has_faults) {
            let message = format!("the text is not {}; save it as UTF-8, or name its --encoding", name_of(encoding));
            return Err(Problem::in_file(name, message).at_row(line_of(at)));
        }
        let is_guess = is_guess || (encoding == UTF_8 && mark == 0 && self.given.is_none() && may_be_chance(&text));
        if let Some(at) = text.find(|c: char| !c.is_ascii()).filter(|_| is_guess) {
            let sample = quoted(text[at..].split([',', ';', '\t', '\n']).next().unwrap_or_default());
            let message =
                format!("{} is assumed, so this reads {sample}; if that is wrong, give --encoding", name_of(encoding));
            warnings.push(Problem::in_file(name, message).at_row(line_of(at)));
        }
        Ok(text)
    }
}
