package fourcast.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TableTest {
  @Test
  void namesInAnyScriptKeepTheColumnsAligned() {
    Table table = new Table("lr", "name", "n");
    table.add("李小龙", 1);
    table.add("Zoe\u0308", 2);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    table.print(new Console(InputStream.nullInputStream(), out, out, Environment.piped(Map.of())));
    assertThat(out.toString(StandardCharsets.UTF_8))
        .isEqualTo("name    n\n李小龙  1\nZoe\u0308     2\n");
  }
}
