#pragma once

#include "core/base/message.h"
#include "core/formats/image/image_file.h"

namespace luxbench {

/// Builds an HTML file. All text goes in as a Message and is escaped, so that none can become markup.
class HtmlPage {
public:
    struct Cell {
        Message text;
        std::string_view style; ///< A class of the style sheet.
        Message smallPrint;
    };
    using Row = std::vector<Cell>;

    /// Without a translator the page is in English.
    HtmlPage(const Message& title, Message::Translator translate);

    void heading(int level, const Message& text);
    void paragraph(const Message& text, std::string_view style = {});
    void table(const Messages& headings, const std::vector<Row>& rows);
    void image(const DisplayImage& image, const Message& description);
    /// A strip of colours, each with its label.
    void legend(const std::vector<std::pair<Message, Srgb8>>& entries);

    [[nodiscard]] std::string finish() &&;

private:
    [[nodiscard]] std::string escaped(const Message& message) const;

    Message::Translator translate_;
    std::string html_;
};

} // namespace luxbench
