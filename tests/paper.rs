//! Solutions for people: in chapters on the screen, and as PDF files.

mod common;

use std::collections::HashMap;

use common::Sandbox;

/// The pages of a file that `export` wrote.
fn export(arguments: &[&str], input: &str) -> Vec<String> {
    let sandbox = Sandbox::new();
    let ran = sandbox.run(&[&["export", "-o", "sheet.pdf"], arguments].concat(), input);
    assert_eq!(ran.code, 0, "{}", ran.err);
    text_of(&std::fs::read_to_string(sandbox.0.path().join("sheet.pdf")).unwrap())
}

/// Each page's text, as a reader gets it through the map to Unicode of the file's one font.
fn text_of(pdf: &str) -> Vec<String> {
    let hex = |digits: &str| u32::from_str_radix(digits, 16).unwrap();
    let pair = |line: &str| {
        let (code, letter) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
        (letter.len() == 4).then(|| (hex(code), char::from_u32(hex(letter)).unwrap()))
    };
    let letters: HashMap<u32, char> = pdf.lines().filter_map(pair).collect();
    let shown = |line: &str| {
        let string = line.strip_suffix(" Tj")?;
        let inside = &string[1..string.len() - 1];
        Some(match string.starts_with('<') {
            true => (0..inside.len()).step_by(2).map(|at| hex(&inside[at..at + 2])).collect(),
            false => unescaped(inside),
        })
    };
    let page = |stream: &str| {
        stream.lines().filter_map(shown).flatten().map(|code| letters[&code]).collect()
    };
    pdf.split("endstream").filter(|stream| stream.contains(" Tj")).map(page).collect()
}

fn unescaped(literal: &str) -> Vec<u32> {
    let (mut codes, mut rest) = (Vec::new(), literal.chars());
    while let Some(letter) = rest.next() {
        let escaped = (letter == '\\').then(|| rest.next()).flatten();
        codes.push(match escaped {
            None => letter.into(),
            Some(digit @ '0'..='7') => {
                let digits = [digit].into_iter().chain(rest.by_ref().take(2));
                u32::from_str_radix(&String::from_iter(digits), 8).unwrap()
            }
            Some(other) => "btn.fr".find(other).map_or(other.into(), |index| 8 + index as u32),
        });
    }
    codes
}

#[test]
fn the_classic_takes_at_most_four_pages_and_has_the_moves_and_chapters_of_solve() {
    let pages = export(&["expert", "--solution"], "");
    assert!(pages.len() <= 4, "{} pages", pages.len());
    let (sheet, solved) = (pages.concat(), Sandbox::new().run(&["solve", "expert"], "").out);
    let told = &solved[solved.find("Chapter 1").unwrap()..];
    let parts = told.lines().flat_map(|line| line.split("  ")).map(str::trim);
    let parts =
        Vec::from_iter(parts.filter(|part| !part.is_empty() && !part.starts_with("Landmark")));
    assert_eq!(parts.iter().filter(|part| !part.starts_with("Chapter")).count(), 81);
    let mut rest = &sheet[..];
    for part in parts {
        rest = &rest[rest.find(part).unwrap_or_else(|| panic!("{part} is not in {rest}"))..];
    }
}

#[test]
fn each_step_of_a_tile_solution_has_a_number_and_names_its_tile() {
    let sheet = export(&["1 2 3/4 5 6/0 7 8", "--solution"], "").concat();
    assert!(sheet.contains("2 steps") && sheet.contains("1. 7 left2. 8 left"), "{sheet}");
}

#[test]
fn with_no_moves_it_is_the_puzzle_on_one_page() {
    let [page] = &export(&["expert"], "")[..] else { panic!("not one page") };
    assert!(page.contains("Goal") && !page.contains("Chapter"), "{page}");
}

#[test]
fn a_title_stays_text_whatever_is_in_it() {
    let (sandbox, title) = (Sandbox::new(), r"华容道 한 Ω \) Tj (x) %");
    sandbox.run(&["export", "BAAC/BAAC/DEEF/DGHF/I..J", "-o", "game.xml"], "");
    let save = std::fs::read_to_string(sandbox.0.path().join("game.xml")).unwrap();
    let titled = save.replacen("<puzzle", &format!("<puzzle title=\"{title}\""), 1);
    let sheet = export(&["-", "--moves", "J:L"], &titled).concat();
    assert!(sheet.starts_with(title) && sheet.contains("1. J left"), "{sheet}");
    let endless = titled.replacen(title, &"word ".repeat(40_000), 1);
    assert_eq!(export(&["-", "--moves", "J:L"], &endless).len(), 1);
}

#[test]
fn too_many_moves_are_refused_and_no_file_is_left() {
    let (sandbox, moves) = (Sandbox::new(), "UD".repeat(10_001));
    let ran = sandbox.run(&["export", "1 2 3/4 0 6/7 5 8", "--moves", "-", "-o", "a.pdf"], moves);
    assert!(ran.code == 2 && ran.err.contains("at most 20000"), "{}", ran.err);
    assert!(!sandbox.0.path().join("a.pdf").exists());
}

#[test]
fn the_chapters_come_after_all_that_a_script_reads_and_repeat_no_notation() {
    let sandbox = Sandbox::new();
    let json = sandbox.run(&["solve", "expert", "--json"], "").objects().remove(0);
    let out = sandbox.run(&["solve", "expert"], "").out;
    let is_move = |word: &&str| word.split_once(':').is_some_and(|(_, way)| !way.is_empty());
    assert_eq!(json["moves"], Vec::from_iter(out.split_whitespace().filter(is_move)).join(" "));
    assert!(out.find("Positions searched").unwrap() < out.find("Chapter 1").unwrap());
}
