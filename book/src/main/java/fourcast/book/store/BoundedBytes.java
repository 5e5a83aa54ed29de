package fourcast.book.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.mapdb.DataInput2;
import org.mapdb.DataOutput2;
import org.mapdb.serializer.GroupSerializerObjectArray;

/** A segment's keys and values. MapDB's own serializers allocate whatever a damaged length says. */
final class BoundedBytes extends GroupSerializerObjectArray<byte[]> {
  static final BoundedBytes SERIALIZER = new BoundedBytes();

  /** A block is large enough to be a node of its own. */
  static final int NODE_SIZE = 1;

  private BoundedBytes() {}

  static byte[] key(long number) {
    return ByteBuffer.allocate(Long.BYTES).putLong(number).array();
  }

  @Override
  public void serialize(DataOutput2 out, byte[] bytes) throws IOException {
    out.packInt(bytes.length);
    out.write(bytes);
  }

  @Override
  public byte[] deserialize(DataInput2 in, int available) throws IOException {
    byte[] bytes = new byte[atMost(Block.LARGEST, in.unpackInt())];
    in.readFully(bytes);
    return bytes;
  }

  @Override
  public Object[] valueArrayDeserialize(DataInput2 in, int size) throws IOException {
    return super.valueArrayDeserialize(in, atMost(NODE_SIZE, size));
  }

  @Override
  public int compare(byte[] one, byte[] other) {
    return Arrays.compareUnsigned(one, other);
  }

  private static int atMost(int most, int length) throws IOException {
    if (length > most) {
      throw new IOException("impossible length");
    }
    return length;
  }
}
