#pragma once

#include <functional>
#include <string>

class QMenu;
class QWidget;

// What the window reads a text in, if that is not Unicode.
namespace luxbench {

/// By iconv's names. Empty until one is chosen.
std::string chosenEncoding();
void setChosenEncoding(const std::string& encoding);

/// `onChosen` is called once the choice has been set.
QMenu* makeEncodingMenu(QWidget& owner, const std::function<void()>& onChosen);

} // namespace luxbench
