//! Any text is a saved game or a printable error, and a game is saved and opened equal, with any title.

#![no_main]

use wiggleroom_core::save::Save;

libfuzzer_sys::fuzz_target!(|xml: &str| match Save::from_xml(xml) {
    Ok(mut save) => {
        assert_eq!(Save::from_xml(&save.to_xml()).as_ref(), Ok(&save));
        save.title = Some(xml.into());
        assert_eq!(Save::from_xml(&save.to_xml()), Ok(save));
    }
    Err(error) => assert!(!error.to_string().contains(char::is_control)),
});
