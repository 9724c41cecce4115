//! The licence notices of the program, which `cargo notices` writes. The page has its own beside
//! it, as `notices.txt`.

/// The notices' lines are at most this long.
const WIDTH: usize = 100;

/// Who made what is in the program, and on what terms.
#[cfg(not(target_family = "wasm"))]
pub const NOTICES: &str = cfg_select! {
    windows => include_str!("../notices/windows.txt"),
    target_os = "macos" => include_str!("../notices/macos.txt"),
    _ => include_str!("../notices/linux.txt"),
};

/// Joins the lines of notices that were broken only because the next word did not fit, so that a
/// screen can break them for its own width.
pub fn unbroken(notices: &str) -> Vec<String> {
    let (mut lines, mut last_width) = (Vec::<String>::new(), 0);
    for line in notices.lines() {
        let word = line.split(' ').next().unwrap_or_default();
        let runs_on = !word.is_empty() && last_width + 1 + word.chars().count() > WIDTH;
        match lines.last_mut().filter(|last| runs_on && !last.starts_with(' ')) {
            Some(last) => *last += &format!(" {line}"),
            None => lines.push(line.into()),
        }
        last_width = line.chars().count();
    }
    lines
}
