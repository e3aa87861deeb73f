use crate::store::News;
use crate::ui::Ui;

/// Puts what storage has to say into words. Returns the error in it, if any, for standard error.
pub fn announce(news: News, ui: &mut Ui) -> Option<anyhow::Error> {
    match news {
        News::NotOpened(error) => return failed("open-failed", error, ui),
        News::NotSaved(error) => return failed("save-is-due", error, ui),
        News::SettingsError(error) => return failed("settings-error", error, ui),
        News::NotGiven(error) => return failed("save-failed", error, ui),
        News::NotReplaced(file) => ui.warn("not-replaced", &[("file", &file)]),
        News::NoDialog => ui.warn("no-dialog", &[]),
        News::NoClipboard => ui.warn("no-clipboard", &[]),
        News::SavedAtLast => ui.tell("saved-at-last", &[]),
        News::SavedInSlot(slot) => {
            ui.tell(
                "saved-in",
                &[("slot", &ui.say_with("slot", &[("number", &slot.to_string())]))],
            );
            ui.sound("save");
        }
        News::SavedAs(file) => {
            ui.tell("saved-as", &[("file", &file)]);
            ui.sound("save");
        }
        News::Feats(names) => {
            let titles: Vec<_> = names.iter().map(|name| ui.say(&format!("feat-{name}"))).collect();
            ui.tell("feat-done", &[("feat", &titles.join(" / "))]);
            ui.sound("medal");
        }
        News::ProgressSetAside(file) => ui.warn("progress-damaged", &[("file", &file)]),
        News::ProgressIsNewer => ui.warn("progress-newer", &[]),
        News::SettingsSetAside(file) => ui.warn("settings-damaged", &[("file", &file)]),
        News::DraftSetAside(file, error) => ui.warn(
            "draft-damaged",
            &[("file", &file), ("cause", &ui.words.explain(&error.to_string()))],
        ),
    }
    None
}

fn failed(id: &str, error: anyhow::Error, ui: &mut Ui) -> Option<anyhow::Error> {
    ui.fail(id, &error);
    Some(error)
}
