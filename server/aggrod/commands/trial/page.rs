//! A trial as one page with charts. It has no script, and fetches nothing.

use std::path::Path;

use aggrod_lab::trial::Options;
use quick_xml::escape::escape;

use super::figures::{self, Cell, Section};
use super::{Side, sheet};

const START: &str = "<!doctype html>\n<html lang=\"en\" data-report=\"aggrod trial\">\n";

pub(super) fn write(path: &Path, sides: &[Side], options: &Options) -> anyhow::Result<()> {
    sheet::require_own(path, START)?;
    let title = format!("Trial of {}", escape(&options.monsters));
    let party = escape(options.party.as_deref().unwrap_or("one of the first class"));
    let key: String = sides
        .iter()
        .zip(0..)
        .map(|((name, _), side)| format!("<span class=\"key side{side}\">{}</span>", escape(name)))
        .collect();
    let sections: String = figures::sections(sides, options.seconds_max).iter().map(section).collect();
    let page = format!(
        "{START}<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n<style>\n{}</style>\n\
         <header><h1>{title}</h1><p>Party: {party}</p><p>{key}</p></header>\n<main>\n{sections}</main>\n</html>\n",
        include_str!("page.css"),
    );
    Ok(std::fs::write(path, page)?)
}

fn section(section: &Section) -> String {
    let largest = section.largest();
    let cell = |(Cell { text, size }, side): (&Cell, usize)| {
        let bar = size
            .map(|size| format!("<span class=\"track\"><i style=\"width:{:.1}%\"></i></span>", 100.0 * size / largest));
        format!("<div class=\"side{side}\">{}<span>{}</span></div>", bar.unwrap_or_default(), escape(text))
    };
    let row = |(label, cells): &(String, Vec<Cell>)| {
        format!(
            "<tr><th scope=\"row\">{}</th><td>{}</td></tr>\n",
            escape(label),
            cells.iter().zip(0..).map(cell).collect::<String>()
        )
    };
    format!(
        "<section><h2>{}</h2><table>\n{}</table></section>\n",
        section.title,
        section.rows.iter().map(row).collect::<String>()
    )
}
