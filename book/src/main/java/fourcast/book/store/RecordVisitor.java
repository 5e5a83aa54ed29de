package fourcast.book.store;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Receives the intact records of a log, oldest first. */
public interface RecordVisitor {
  /** The buffer is valid during the call only. */
  void visit(ByteBuffer record, long offset) throws IOException;
}
