package io.github.worldlint.linter.output;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.schema.Finding;
import java.io.PrintWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** JUnit XML: a failing case per finding, an erring one per part not checked, and one that passes when all is well. */
final class JunitReport {
    private final XMLStreamWriter xml;

    private JunitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static void write(CheckResult result, PrintWriter out, RepositoryPaths paths) {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            new JunitReport(xml).suites(result, paths);
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        out.print('\n');
    }

    private void suites(CheckResult result, RepositoryPaths paths) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open("testsuites", 0);
        totals(result);
        open("testsuite", 1);
        totals(result);
        for (Finding finding : result.findings()) {
            testCase(finding.rule() + " at " + finding.at(), "worldlint." + finding.rule());
            xml.writeAttribute("file", Printable.line(paths.of(finding.at().file())));
            xml.writeAttribute("line", Integer.toString(finding.at().line()));
            outcome(
                    "failure",
                    finding.severity().toString(),
                    finding.message(),
                    TextReport.render(finding, Style.PLAIN));
        }
        int part = 0;
        for (String reason : result.notChecked()) {
            testCase("not checked " + ++part, "worldlint");
            outcome("error", "not-checked", reason, Printable.lines(reason, ""));
        }
        if (result.findings().isEmpty() && result.notChecked().isEmpty()) {
            testCase("no findings", "worldlint");
            xml.writeEndElement();
        }
        close(1);
        close(0);
        xml.writeEndDocument();
    }

    private void totals(CheckResult result) throws XMLStreamException {
        int failures = result.findings().size();
        int errors = result.notChecked().size();
        xml.writeAttribute("name", "worldlint");
        xml.writeAttribute("tests", Integer.toString(Math.max(1, failures + errors)));
        xml.writeAttribute("failures", Integer.toString(failures));
        xml.writeAttribute("errors", Integer.toString(errors));
    }

    private void testCase(String name, String className) throws XMLStreamException {
        open("testcase", 2);
        xml.writeAttribute("name", Printable.line(name));
        xml.writeAttribute("classname", className);
    }

    /** Ends a test case with how it went wrong. */
    private void outcome(String element, String type, String message, String details) throws XMLStreamException {
        open(element, 3);
        xml.writeAttribute("type", type);
        xml.writeAttribute("message", Printable.joined(message));
        xml.writeCharacters(details);
        xml.writeEndElement();
        close(2);
    }

    private void open(String element, int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private void close(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }
}
