package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.imagej.ResultsTables;
import fiji.plugin.gestalt.measure.Table;
import ij.measure.ResultsTable;
import org.scijava.convert.AbstractConverter;
import org.scijava.convert.Converter;
import org.scijava.plugin.Plugin;

/**
 * Lets SciJava turn an op's table into ImageJ's, in its ConvertService and in a module's
 * parameters.
 */
@Plugin(type = Converter.class)
public final class TableConverter extends AbstractConverter<Table, ResultsTable> {
  @Override
  public <T> T convert(Object table, Class<T> type) {
    return type.cast(ResultsTables.of((Table) table));
  }

  @Override
  public Class<Table> getInputType() {
    return Table.class;
  }

  @Override
  public Class<ResultsTable> getOutputType() {
    return ResultsTable.class;
  }
}
