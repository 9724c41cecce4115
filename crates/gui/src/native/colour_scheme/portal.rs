//! The colour scheme of the XDG settings portal, on the session bus.

use egui::Theme;
use futures_lite::{StreamExt, future};
use zbus::proxy::{Builder, CacheProperties};
use zbus::zvariant::Value;
use zbus::{Connection, Message, Proxy};

/// The setting's namespace and key.
const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

/// Tells the desktop's preference, if it has one, at once and after each change. Between changes
/// it sleeps, and it returns only if the bus fails.
pub(super) fn watch(tell: impl Fn(Option<Theme>)) -> zbus::Result<()> {
    future::block_on(async {
        let portal: Proxy<'_> = Builder::new(&Connection::session().await?)
            .destination("org.freedesktop.portal.Desktop")?
            .path("/org/freedesktop/portal/desktop")?
            .interface("org.freedesktop.portal.Settings")?
            .cache_properties(CacheProperties::No)
            .build()
            .await?;
        // Listening comes first, so that no change is missed.
        let mut changes = portal.receive_signal("SettingChanged").await?;
        // Only version 2 of the interface has `ReadOne`.
        if let Ok(reply) = portal.call_method("Read", &SETTING).await {
            tell(preference(&reply.body().deserialize()?));
        }
        while let Some(signal) = changes.next().await {
            if let Some(preference) = changed_preference(&signal) {
                tell(preference);
            }
        }
        Ok(())
    })
}

/// The new preference, if this is the setting that changed.
fn changed_preference(signal: &Message) -> Option<Option<Theme>> {
    let body = signal.body();
    let (namespace, key, value): (&str, &str, Value<'_>) = body.deserialize().ok()?;
    ((namespace, key) == SETTING).then(|| preference(&value))
}

fn preference(value: &Value<'_>) -> Option<Theme> {
    match value {
        // `Read` wraps the number twice.
        Value::Value(inner) => preference(inner),
        Value::U32(1) => Some(Theme::Dark),
        Value::U32(2) => Some(Theme::Light),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_is_dark_two_is_light_and_the_rest_is_no_preference() {
        let read = |number: u32| preference(&Value::Value(Box::new(number.into())));
        assert_eq!([0, 1, 2, 3].map(read), [None, Some(Theme::Dark), Some(Theme::Light), None]);
    }

    #[test]
    fn other_settings_change_nothing() {
        let after = |key: &str, number: u32| {
            let signal = Message::signal("/", "org.freedesktop.portal.Settings", "SettingChanged");
            changed_preference(
                &signal.unwrap().build(&(SETTING.0, key, Value::U32(number))).unwrap(),
            )
        };
        assert_eq!(after("color-scheme", 1), Some(Some(Theme::Dark)));
        assert_eq!(after("color-scheme", 0), Some(None));
        assert_eq!(after("contrast", 1), None);
    }
}
