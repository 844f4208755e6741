#include "ui/shell/languages.h"

#include "core/base/digit_groups.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QMenu>
#include <QSettings>
#include <QTranslator>

namespace luxbench {
namespace {

constexpr const char* languageKey = "language";
constexpr const char* translationFolder = ":/translations";

void installTranslator(const QLocale& locale, const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(qApp);
    if (translator->load(locale, name, "_", folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void installLanguage()
{
    const QString chosen =
        qEnvironmentVariable("LANGUAGE", QSettings().value(languageKey).toString()).section(':', 0, 0);
    const QLocale locale = chosen.isEmpty() ? QLocale() : QLocale(chosen);
    useDigitGroups(locale.decimalPoint() == "," ? DigitGroups::Spaces : DigitGroups::Commas);
    // English comes first for its plurals; a later translator takes precedence.
    installTranslator(QLocale(QLocale::English), "luxbench", translationFolder);
    installTranslator(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installTranslator(locale, "luxbench", translationFolder);
}

void addLanguageItems(QMenu& menu)
{
    menu.addAction(QCoreApplication::translate("Languages", "From the next start"))->setEnabled(false);
    auto* group = new QActionGroup(&menu);
    const auto add = [&](const QString& title, const QString& code) {
        QAction* item = group->addAction(
            menu.addAction(title, &menu, [code] { QSettings().setValue(languageKey, code); }));
        item->setCheckable(true);
        item->setChecked(code == QSettings().value(languageKey).toString());
    };
    add(QCoreApplication::translate("Languages", "As the system"), {});
    add("English", "en");
    for (const QFileInfo& file : QDir(translationFolder).entryInfoList()) {
        if (const QString code = file.baseName().section('_', 1); code != "en") {
            add(QCoreApplication::translate("Languages", "%1 (machine-translated)")
                    .arg(QLocale(code).nativeLanguageName()),
                code);
        }
    }
}

} // namespace luxbench
