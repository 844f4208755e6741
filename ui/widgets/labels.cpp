#include "ui/widgets/labels.h"

#include "core/base/numbers.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>
#include <QStyle>
#include <QVariant>

#include <array>

namespace luxbench {

QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString translated(const Message& message)
{
    return toQString(message.render([](const char* context, const std::string& source) {
        return QCoreApplication::translate(context, source.c_str()).toStdString();
    }));
}

QStringList translated(const Messages& messages)
{
    QStringList sentences;
    for (const Message& message : messages) {
        sentences << translated(message);
    }
    return sentences;
}

QString readable(double number)
{
    return toQString(formatReadable(number));
}

QLabel* makeLabel(const QString& text, Tone tone)
{
    constexpr std::array toneNames{"plain", "muted", "accent", "strong"};
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("tone", toneNames.at(static_cast<std::size_t>(tone)));
    return label;
}

QLabel* makeParagraph(Tone tone)
{
    QLabel* label = makeLabel({}, tone);
    label->setWordWrap(true);
    label->setMinimumWidth(40);
    return label;
}

QLabel* makeFootnote()
{
    QLabel* label = makeParagraph(Tone::Muted);
    label->setFont(theme::smallFont());
    return label;
}

void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

void setStyleFlag(QWidget* widget, const char* name, bool isSet)
{
    if (widget->property(name).toBool() != isSet) {
        widget->setProperty(name, isSet);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

} // namespace luxbench
