//! The licence notices of the program, which `cargo notices` writes. The page has its own beside
//! it, as `notices.txt`.

/// Who made what is in the program, and on what terms. No line has more than 100 characters.
pub const NOTICES: &str = cfg_select! {
    windows => include_str!("../notices/windows.txt"),
    target_os = "macos" => include_str!("../notices/macos.txt"),
    _ => include_str!("../notices/linux.txt"),
};
