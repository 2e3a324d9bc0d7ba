package dev.kuiper.render.overlay.internal;

import static dev.kuiper.render.overlay.internal.Viewport.MARGIN;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Places the overlay's boxes. With room, everything shows at once, and the keys have a box of their own. Without, one box
 * has tabs. The bottom right corner is left to the legend.
 */
final class OverlayLayout {
    private static final int COLUMNS = 40;
    private static final int WIDTH = ScreenRect.widthFor(COLUMNS);
    private static final List<String> TABS = List.of("controls", "figures", "times", "keys");
    private static final List<Row> SPACE = List.of(new Row(5, (canvas, x, y, width) -> {}));
    private static final int GRAPH = 60;
    private static final int SMALL_GRAPH = 32;

    /** The room kept for passes. Their number follows the mode, and a click on a mode must not change the layout. */
    private static final int USUAL_PASSES = 10;

    private static final int MESSAGE_LINES = 8;
    private static final int FEWEST_COLUMNS = 16;
    private static final int FROZEN_BACKGROUND = 0xC2410CFF;
    private static final int FROZEN_TEXT = 0xFFFFFFFF;
    private static final String FROZEN = "FRUSTUM FROZEN: F releases it";

    private final Statistics statistics;
    private final Controls controls;
    private final Runnable refresh;
    private int tab;

    /** Which part shows of a tab that is too long. It counts on, and wraps around when it is used. */
    private int page;

    /** {@code refresh} is run when a click on a tab calls for a new layout. */
    OverlayLayout(FrameHistory history, BiConsumer<String, String> changed, Runnable refresh) {
        statistics = new Statistics(history, COLUMNS);
        controls = new Controls(COLUMNS, changed);
        this.refresh = refresh;
    }

    /** With {@code shown} false there are only the notices. */
    List<ScreenRect> boxes(Panel panel, Viewport viewport, boolean shown) {
        List<ScreenRect> boxes = shown ? panels(panel, viewport) : new ArrayList<>();
        int left = shown ? WIDTH + 2 * MARGIN : MARGIN;
        int right = viewport.width() - (boxes.size() > 1 ? WIDTH + 2 * MARGIN : MARGIN);
        int columns = Math.max(FEWEST_COLUMNS, ScreenRect.columns(right - left));
        int top = MARGIN;
        if (panel.frozen()) {
            boxes.add(notice(Row.wrap(FROZEN, columns), FROZEN_TEXT, FROZEN_BACKGROUND, left, right, top));
            top += boxes.get(boxes.size() - 1).height() + MARGIN;
        }
        if (!panel.message().isEmpty()) {
            int room = viewport.height() - MARGIN - LegendOverlay.MOST_HEIGHT - top - 2 * ScreenRect.PADDING;
            int most = Math.max(2, Math.min(MESSAGE_LINES, room / Row.LINE));
            List<String> lines = new ArrayList<>(Row.wrap(panel.message(), columns));
            if (lines.size() > most) {
                lines.subList(most - 1, lines.size()).clear();
                lines.add("(see terminal)");
            }
            boxes.add(notice(lines, Toolkit.WARNING, Toolkit.PANEL, left, right, top));
        }
        return boxes;
    }

    private static ScreenRect notice(List<String> lines, int rgba, int background, int left, int right, int top) {
        int width = ScreenRect.widthFor(
                lines.stream().mapToInt(String::length).max().orElse(0));
        List<Row> rows = lines.stream().map(line -> Row.line(line, rgba)).toList();
        return new ScreenRect(Math.min(right - width, (left + right - width) / 2), top, width, background, rows);
    }

    private List<ScreenRect> panels(Panel panel, Viewport viewport) {
        List<Row> title = Row.pair(panel.title(), Toolkit.TEXT, "F1 hides this", Toolkit.DIM, COLUMNS);
        List<Row> device = Row.paragraph(panel.device(), Toolkit.DIM, COLUMNS);
        List<Row> settings = controls.rows(panel.controls());
        List<Row> figures = statistics.figures(panel.notes());
        List<Row> times = statistics.times();
        List<Row> passes = statistics.passes();
        List<Row> keys = new ArrayList<>();
        panel.keys()
                .forEach(key -> keys.addAll(Row.pair(key.label(), Toolkit.TEXT, key.value(), Toolkit.DIM, COLUMNS)));

        int room = viewport.height() - 2 * MARGIN;
        if (viewport.width() >= 3 * WIDTH + 4 * MARGIN
                && ScreenRect.heightOf(keys) + LegendOverlay.MOST_HEIGHT <= room) {
            // What varies in length comes after the controls, which must not move under the pointer.
            List<Row> all = join(
                    List.of(title, device, statistics.summary(GRAPH), SPACE, settings, SPACE, figures, SPACE, times));
            if (ScreenRect.heightOf(all) + Math.max(USUAL_PASSES, passes.size()) * Row.LINE <= room) {
                all.addAll(passes);
                return new ArrayList<>(List.of(box(MARGIN, all), box(viewport.width() - MARGIN - WIDTH, keys)));
            }
        }
        List<Row> rows = join(List.of(title, statistics.summary(SMALL_GRAPH)));
        List<Row> chosen = List.of(settings, figures, join(List.of(device, times, passes)), keys)
                .get(tab);
        addTabs(rows, chosen, room);
        return new ArrayList<>(List.of(box(MARGIN, rows)));
    }

    private void addTabs(List<Row> rows, List<Row> chosen, int room) {
        int tabsHeight = Controls.ROW + 2 * Row.GAP;
        List<List<Row>> pages = paginate(chosen, room - ScreenRect.heightOf(rows) - tabsHeight);
        int shown = page % pages.size();
        List<String> labels = new ArrayList<>(TABS);
        if (pages.size() > 1) {
            labels.set(tab, TABS.get(tab) + " " + (shown + 1) + "/" + pages.size());
        }
        rows.add(new Row(tabsHeight, Controls.buttons(labels, tab, this::select)));
        rows.addAll(pages.get(shown));
    }

    /** Goes to a tab, or to the next page of the one that shows. */
    void select(int clicked) {
        page = clicked == tab ? page + 1 : 0;
        tab = clicked;
        refresh.run();
    }

    private static List<List<Row>> paginate(List<Row> rows, int height) {
        List<List<Row>> pages = new ArrayList<>();
        int first = 0;
        int used = 0;
        for (int i = 0; i < rows.size(); i++) {
            if (i > first && used + rows.get(i).height() > height) {
                pages.add(rows.subList(first, i));
                first = i;
                used = 0;
            }
            used += rows.get(i).height();
        }
        pages.add(rows.subList(first, rows.size()));
        return pages;
    }

    private static ScreenRect box(int x, List<Row> rows) {
        return new ScreenRect(x, MARGIN, WIDTH, Toolkit.PANEL, rows);
    }

    private static List<Row> join(List<List<Row>> parts) {
        List<Row> rows = new ArrayList<>();
        parts.forEach(rows::addAll);
        return rows;
    }
}
