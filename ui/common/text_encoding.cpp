#include "ui/common/text_encoding.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>

namespace luxbench {
namespace {

class TextEncoding {
    Q_DECLARE_TR_FUNCTIONS(TextEncoding)
};

constexpr const char* encodingProperty = "textEncoding";

/// The code pages that Windows, and so its spreadsheets, save text in.
QList<std::pair<QString, std::string>> offeredEncodings()
{
    return {{TextEncoding::tr("Western European"), "Windows-1252"},
            {TextEncoding::tr("Central European"), "CP1250"},
            {TextEncoding::tr("Cyrillic"), "CP1251"},
            {TextEncoding::tr("Greek"), "CP1253"},
            {TextEncoding::tr("Turkish"), "CP1254"},
            {TextEncoding::tr("Hebrew"), "CP1255"},
            {TextEncoding::tr("Arabic"), "CP1256"},
            {TextEncoding::tr("Baltic"), "CP1257"},
            {TextEncoding::tr("Vietnamese"), "CP1258"},
            {TextEncoding::tr("Thai"), "CP874"},
            {TextEncoding::tr("Japanese"), "CP932"},
            {TextEncoding::tr("Chinese, simplified"), "GBK"},
            {TextEncoding::tr("Chinese, traditional"), "CP950"},
            {TextEncoding::tr("Korean"), "CP949"}};
}

} // namespace

std::string chosenEncoding()
{
    return QCoreApplication::instance()->property(encodingProperty).toString().toStdString();
}

void setChosenEncoding(const std::string& encoding)
{
    QCoreApplication::instance()->setProperty(encodingProperty, QString::fromStdString(encoding));
}

QMenu* makeEncodingMenu(QWidget& owner, const std::function<void()>& onChosen)
{
    auto* menu = new QMenu(TextEncoding::tr("&Text encoding"), &owner);
    menu->setObjectName("Text encoding");
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& text, const std::string& encoding) {
        QAction* action = group->addAction(menu->addAction(text, menu, [encoding, onChosen] {
            setChosenEncoding(encoding);
            onChosen();
        }));
        action->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [action, encoding] { action->setChecked(encoding == chosenEncoding()); });
    };
    add(TextEncoding::tr("Not chosen"), {});
    menu->addSeparator();
    for (const auto& [name, encoding] : offeredEncodings()) {
        add(QString("%1 (%2)").arg(name, QString::fromStdString(encoding)), encoding);
    }
    return menu;
}

} // namespace luxbench
