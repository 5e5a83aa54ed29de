package fourcast.learner.model;

import fourcast.book.files.SealedFile;
import fourcast.engine.rules.Rules;
import fourcast.engine.rules.Teams;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes models. See docs/formats.md. */
public final class ModelFile {
  private static final SealedFile FORMAT = new SealedFile("FCNN", 1, "a model");

  private ModelFile() {}

  /** Reads a model, or fails with a message that names the file and the cause. */
  public static Model read(Path file) throws IOException {
    return decode(FORMAT.read(file), file);
  }

  /** Replaces the file atomically. */
  public static void write(Path file, Model model) throws IOException {
    FORMAT.write(file, encode(model));
  }

  /** The model as bytes, for a file of this or another kind. */
  public static ByteBuffer encode(Model model) {
    int floats = 0;
    for (Layer layer : model.layers()) {
      floats += layer.weights().length + layer.biases().length;
    }
    ByteBuffer bytes = ByteBuffer.allocate(64 + floats * Float.BYTES);
    Rules rules = model.rules();
    bytes.putInt(Layout.hash());
    bytes.put((byte) rules.width()).put((byte) rules.height()).put((byte) rules.connect());
    Model.Experience experience = model.experience();
    bytes.putLong(experience.games()).putLong(experience.samples());
    for (Layer layer : model.layers()) {
      bytes.putInt(layer.inputs()).putInt(layer.outputs());
      putFloats(bytes, layer.weights());
      putFloats(bytes, layer.biases());
    }
    return bytes.flip();
  }

  /** Reads what {@link #encode} wrote; {@code file} is only for the messages. */
  public static Model decode(ByteBuffer bytes, Path file) throws IOException {
    try {
      if (bytes.getInt() != Layout.hash()) {
        throw new IOException(
            file + " was trained for other inputs or terms than this version has");
      }
      Rules rules = new Rules(bytes.get(), bytes.get(), bytes.get(), 2, Teams.NONE, false);
      Model.Experience experience = new Model.Experience(bytes.getLong(), bytes.getLong());
      List<Layer> layers = new ArrayList<>();
      for (int i = 0; i < 3; i++) {
        long inputs = bytes.getInt();
        int outputs = bytes.getInt();
        layers.add(new Layer(getFloats(bytes, inputs * outputs), getFloats(bytes, outputs)));
        if (!layers.get(i).isFinite()) {
          throw new IOException(file + " is damaged: a weight is not a number");
        }
      }
      return new Model(rules, layers, experience);
    } catch (BufferUnderflowException | IllegalArgumentException e) {
      throw new IOException(file + " is damaged: its layers do not fit together", e);
    }
  }

  private static void putFloats(ByteBuffer bytes, float[] values) {
    bytes.asFloatBuffer().put(values);
    bytes.position(bytes.position() + values.length * Float.BYTES);
  }

  private static float[] getFloats(ByteBuffer bytes, long count) {
    if (count < 0 || count > bytes.remaining() / Float.BYTES) {
      throw new BufferUnderflowException();
    }
    float[] values = new float[(int) count];
    bytes.asFloatBuffer().get(values);
    bytes.position(bytes.position() + values.length * Float.BYTES);
    return values;
  }
}
