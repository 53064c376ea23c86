package fiji.plugin.gestalt.imagej.file.text;

import fiji.plugin.gestalt.measure.Table;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The tables of Graphs as one GraphML graph, which Cytoscape, Gephi and NetworkX read. */
public final class GraphMl {
  private static final String NAMESPACE = "http://graphml.graphdrawing.org/xmlns";

  /** Rises when the meaning of an id or a key changes. */
  private static final String VERSION = "1";

  /** The rest of the object table would triple the file, and joins by Id. */
  private static final String OBJECT_COLUMNS =
      "Id|[XYZ]|Area|Volume|Graph\\d*|Subgraph|Gradient|Kind|Children|Slice|Frame|Unit";

  private static final Set<String> ENDS = Set.of("From", "To");

  private final XMLStreamWriter xml;

  private GraphMl(XMLStreamWriter xml) {
    this.xml = xml;
  }

  /** Takes whether each slice is a frame, in which ids may recur. */
  public static void write(
      Table objects, Table nodes, Table links, boolean planar, OutputStream stream)
      throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
    try {
      new GraphMl(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
          .document(objects, nodes, links, planar ? List.of("Frame", "Slice") : List.of("Frame"));
    } catch (XMLStreamException e) {
      throw new IOException(e.getMessage(), e);
    }
    text.flush();
  }

  private void document(Table objects, Table nodes, Table links, List<String> places)
      throws XMLStreamException {
    Map<String, Table.Column> ofObjects = new LinkedHashMap<>(objects.columns());
    ofObjects.keySet().removeIf(name -> !name.matches(OBJECT_COLUMNS));
    ofObjects.put("Level", new Table.Numbers(new double[objects.rows()]));
    Map<String, Table.Column> ofLinks = new LinkedHashMap<>(links.columns());
    ofLinks.keySet().removeAll(ENDS);
    Map<String, Table.Column> ofAllNodes = new LinkedHashMap<>(ofObjects);
    ofAllNodes.putAll(nodes.columns());
    xml.writeStartDocument("UTF-8", "1.0");
    xml.writeStartElement("graphml");
    xml.writeDefaultNamespace(NAMESPACE);
    keys("graph", Map.of("version", new Table.Texts(List.of())));
    keys("node", ofAllNodes);
    keys("edge", ofLinks);
    xml.writeStartElement("graph");
    xml.writeAttribute("edgedefault", "undirected");
    data("graph", Map.of("version", new Table.Texts(List.of(VERSION))), 0);
    for (Table table : List.of(objects, nodes)) {
      for (int row = 0; row < table.rows(); row++) {
        xml.writeStartElement("node");
        xml.writeAttribute("id", id(table, row, "Id", places));
        data("node", table == objects ? ofObjects : table.columns(), row);
        endLine();
      }
    }
    for (int row = 0; row < links.rows(); row++) {
      xml.writeStartElement("edge");
      xml.writeAttribute("source", id(links, row, "From", places));
      xml.writeAttribute("target", id(links, row, "To", places));
      data("edge", ofLinks, row);
      endLine();
    }
    xml.writeEndDocument();
    xml.flush();
  }

  /** The level and the id, then the frame and the slice as far as they tell nodes apart. */
  private static String id(Table table, int row, String column, List<String> places) {
    StringBuilder id = new StringBuilder("L");
    id.append(table.columns().containsKey("Level") ? (int) table.numbers("Level")[row] : 0);
    id.append('-').append((int) table.numbers(column)[row]);
    for (String place : places) {
      if (table.columns().containsKey(place)) {
        id.append('-').append(place).append((int) table.numbers(place)[row]);
      }
    }
    return id.toString();
  }

  private void keys(String owner, Map<String, Table.Column> columns) throws XMLStreamException {
    for (Map.Entry<String, Table.Column> column : columns.entrySet()) {
      xml.writeStartElement("key");
      xml.writeAttribute("id", owner.charAt(0) + column.getKey());
      xml.writeAttribute("for", owner);
      xml.writeAttribute("attr.name", column.getKey());
      xml.writeAttribute(
          "attr.type", column.getValue() instanceof Table.Texts ? "string" : "double");
      endLine();
    }
  }

  private void data(String owner, Map<String, Table.Column> columns, int row)
      throws XMLStreamException {
    for (Map.Entry<String, Table.Column> column : columns.entrySet()) {
      xml.writeStartElement("data");
      xml.writeAttribute("key", owner.charAt(0) + column.getKey());
      if (column.getValue() instanceof Table.Numbers numbers) {
        xml.writeCharacters(Csv.number(numbers.values()[row]));
      } else if (column.getValue() instanceof Table.Texts texts) {
        // XML has no way to write a control character.
        xml.writeCharacters(texts.values().get(row).replaceAll("\\p{Cntrl}", " "));
      }
      xml.writeEndElement();
    }
  }

  private void endLine() throws XMLStreamException {
    xml.writeEndElement();
    xml.writeCharacters("\n");
  }
}
