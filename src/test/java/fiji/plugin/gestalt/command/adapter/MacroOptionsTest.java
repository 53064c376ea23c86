package fiji.plugin.gestalt.command.adapter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.InputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MacroOptionsTest {
  @Test
  void keysAreNotFoundInsideOtherKeysOrValues() {
    assertEquals(
        List.of(
            "min_size=5", "out=/a b/size=3 [x]/y", "exclude", "labels=it]s", "rois=", "find=dark"),
        MacroOptions.split(
            "  min_size=5 out=[/a b/size=3 [x]/y] exclude labels='it]s' rois=[] find=dark "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "plain",
        "run 1.2/Zelle µ [A1], size=3",
        "a] b",
        "a [b",
        "[x]",
        "it's",
        "&name",
        "x] exclude"
      })
  void aRecordedValueIsReadBackAsItWas(String value) {
    assertEquals(
        List.of("out=" + value, "labels=c d"),
        MacroOptions.split("out=" + MacroOptions.quoted(value) + " labels=[c d]"));
  }

  @Test
  void anOpenBracketIsRefused() {
    assertTrue(
        assertThrows(InputException.class, () -> MacroOptions.split("out=[a b"))
            .getMessage()
            .contains("never closed"));
  }
}
