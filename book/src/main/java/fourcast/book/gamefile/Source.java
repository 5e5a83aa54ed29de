package fourcast.book.gamefile;

import fourcast.book.GameRecord;
import java.io.Reader;
import java.util.function.Consumer;

/**
 * A file being read, and where its games and problems go.
 *
 * @param text all of it
 * @param start a copy of its start, by which a format is recognised
 */
record Source(
    Reader text,
    String start,
    FileDefaults defaults,
    Consumer<GameRecord> games,
    GameFileReader.Problems problems) {}
