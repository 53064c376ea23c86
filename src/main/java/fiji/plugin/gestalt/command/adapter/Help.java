package fiji.plugin.gestalt.command.adapter;

import ij.IJ;

/** Text for dialogs. */
public final class Help {
  private static final int LINE_LENGTH = 80;

  private Help() {}

  /** A command's page, with each option's macro key. */
  public static String page(Form form) {
    StringBuilder page =
        new StringBuilder("<html><body style='width:440px'><h2>" + form.title() + "</h2>");
    page.append("<p>").append(form.description()).append("</p><dl>");
    for (Option option : form.options()) {
      page.append("<dt><b>")
          .append(option.label())
          .append("</b> &nbsp; <code>")
          .append(option.key());
      page.append("</code></dt><dd>").append(option.description()).append("</dd>");
    }
    return page.append("</dl></body></html>").toString();
  }

  /**
   * A message in short lines, since ImageJ's dialogs do not wrap; never one that it takes for HTML.
   */
  public static String wrapped(String message) {
    if (IJ.getInstance() == null) {
      return message;
    }
    String text = message.startsWith("<") ? " " + message : message;
    return text.replaceAll("(.{1," + LINE_LENGTH + "})(?: |$)", "$1\n").stripTrailing();
  }
}
