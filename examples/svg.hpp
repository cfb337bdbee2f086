// Just enough SVG to draw charts, for the demo and for the pictures in the manual. The background is clear
// and the colours are mid-tones, so that a picture reads on a light page and on a dark one.
#pragma once

#include "format.hpp"

#include <cmath>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

namespace svg {

using Colour = const char*;
inline constexpr Colour grey = "#7a8491";
inline constexpr Colour blue = "#2f86e6";
inline constexpr Colour orange = "#dd6f1f";
inline constexpr Colour green = "#259d62";
inline constexpr Colour purple = "#9d6cf0";

struct Point {
    double x = 0;
    double y = 0;
};

using Points = std::vector<Point>;

/// Works in pixels, with y down.
class Picture {
public:
    Picture(int width, int height)
        : text_(format("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
                       "font-family='Helvetica, Arial, sans-serif' font-size='13' stroke-linecap='round' "
                       "stroke-linejoin='round'>\n",
                       width, height, width, height)) {}

    /// `style` holds further attributes, here and below.
    void line(const Points& points, Colour colour, double width, const char* style = "") {
        text_ +=
            format("<polyline fill='none' stroke='%s' stroke-width='%g' %s points='", colour, width, style);
        for (const Point& point : points) {
            text_ += format("%.1f,%.1f ", point.x, point.y);
        }
        text_ += "'/>\n";
    }

    void dot(Point at, Colour colour, double radius) {
        text_ += format("<circle cx='%.1f' cy='%.1f' r='%g' fill='%s'/>\n", at.x, at.y, radius, colour);
    }

    void label(Point at, const std::string& words, Colour colour = grey, const char* style = "") {
        text_ += format("<text x='%.1f' y='%.1f' fill='%s' %s>%s</text>\n", at.x, at.y, colour, style,
                        words.c_str());
    }

    /// Says why, if it fails.
    [[nodiscard]] bool save(const std::string& path) const {
        std::ofstream file(path);
        file << text_ << "</svg>\n";
        file.close();
        if (!file) {
            std::perror(("Cannot write " + path).c_str());
        }
        return static_cast<bool>(file);
    }

private:
    std::string text_;
};

inline constexpr const char* centred = "text-anchor='middle'";
inline constexpr const char* flush_right = "text-anchor='end'";
inline constexpr const char* dashed = "stroke-dasharray='4 6'";

/// One axis of a chart: the values that it spans, the gap between grid lines, and its length in pixels.
struct Scale {
    double low = 0;
    double high = 1;
    double step = 1;
    double pixels = 100;
    const char* name = "";
};

/// A grid within a picture. Works in the data's units, with y up.
class Chart {
public:
    Chart(Picture& picture, Point corner, const std::string& title, Scale x, Scale y)
        : picture_(picture), corner_(corner), x_(x), y_(y) {
        const char* faint = "stroke-opacity='0.25'";
        for (const double value : marks(x)) {
            const Point foot = place({value, y.low});
            picture.line({foot, place({value, y.high})}, grey, 1, faint);
            picture.label({foot.x, foot.y + 16}, format("%g", value), grey,
                          "text-anchor='middle' font-size='11'");
        }
        for (const double value : marks(y)) {
            const Point side = place({x.low, value});
            picture.line({side, place({x.high, value})}, grey, 1, faint);
            picture.label({side.x - 6, side.y + 4}, format("%g", value), grey,
                          "text-anchor='end' font-size='11'");
        }
        picture.label({corner.x, corner.y - 12}, title, grey, "font-weight='bold' font-size='14'");
        picture.label({corner.x + x.pixels / 2, corner.y + y.pixels + 34}, x.name, grey, centred);
        const Point middle{corner.x - 30, corner.y + y.pixels / 2};
        picture.label(middle, y.name, grey,
                      format("%s transform='rotate(-90 %g %g)'", centred, middle.x, middle.y).c_str());
    }

    void line(Points points, Colour colour, double width = 2.5, const char* style = "") {
        for (Point& point : points) {
            point = place(point);
        }
        picture_.line(points, colour, width, style);
    }

    void dots(const Points& points, Colour colour, double radius = 3.5) {
        for (const Point& point : points) {
            picture_.dot(place(point), colour, radius);
        }
    }

    /// From the origin.
    void arrow(Point tip, Colour colour) {
        const Point end = place(tip);
        const Point start = place({});
        const double back = std::atan2(start.y - end.y, start.x - end.x);
        const auto barb = [&](double by) {
            return Point{end.x + 9 * std::cos(back + by), end.y + 9 * std::sin(back + by)};
        };
        picture_.line({start, end, barb(0.45), end, barb(-0.45)}, colour, 2.5);
    }

    void label(Point at, const std::string& words, Colour colour = grey, const char* style = "") {
        picture_.label(place(at), words, colour, style);
    }

private:
    static std::vector<double> marks(const Scale& scale) {
        std::vector<double> values;
        for (long i = std::lround(std::ceil(scale.low / scale.step));
             static_cast<double>(i) <= scale.high / scale.step + 1e-9; ++i) {
            values.push_back(static_cast<double>(i) * scale.step);
        }
        return values;
    }

    [[nodiscard]] Point place(Point value) const {
        return {corner_.x + (value.x - x_.low) / (x_.high - x_.low) * x_.pixels,
                corner_.y + (y_.high - value.y) / (y_.high - y_.low) * y_.pixels};
    }

    Picture& picture_;
    Point corner_;
    Scale x_;
    Scale y_;
};

} // namespace svg
