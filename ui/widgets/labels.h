#pragma once

#include "core/base/message.h"

#include <QLabel>
#include <QStringList>

// Text on its way to the screen. Labels and tooltips never read it as markup, since it may be the user's.
namespace luxbench {

QString toQString(std::string_view utf8);
QString translated(const Message& message);
QStringList translated(const Messages& messages);
QString readable(double number);

enum class Tone { Plain, Muted, Accent, Strong };

QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Plain);
/// A label that wraps, and never forces its panel wider.
QLabel* makeParagraph(Tone tone = Tone::Plain);
/// Small print: a muted paragraph.
QLabel* makeFootnote();

/// Sets the text, and hides the label if there is none.
void showText(QLabel* label, const QString& text);

/// A tooltip that wraps.
QString plainToolTip(const QString& text);

/// Sets a property that the style sheet selects on, and restyles the widget.
void setStyleFlag(QWidget* widget, const char* name, bool isSet);

} // namespace luxbench
