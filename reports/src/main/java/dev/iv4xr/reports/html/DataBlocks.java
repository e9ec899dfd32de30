package dev.iv4xr.reports.html;

import dev.iv4xr.reports.output.OutputFolder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Embeds data in the page. It is in Base64, so that none of it can be read as markup. */
final class DataBlocks {
    private final OutputStream out;
    private final String prefix;
    private int count;

    DataBlocks(OutputStream out, String prefix) {
        this.out = out;
        this.prefix = prefix;
    }

    /** Adds a compressed block, and returns its id. */
    String pack(OutputFolder.Content content) throws IOException {
        return pack(prefix + count++, content);
    }

    String pack(String id, OutputFolder.Content content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream packer = new GZIPOutputStream(bytes, 1 << 13) {
            {
                def.setLevel(Deflater.BEST_SPEED);
            }
        }) {
            content.writeTo(packer);
        }
        return add(id, bytes.toByteArray());
    }

    /** Adds a picture as it is, and returns the id of its block. */
    String picture(Path file) throws IOException {
        return add(prefix + count++, Files.readAllBytes(file));
    }

    private String add(String id, byte[] content) throws IOException {
        out.write(("<script type=\"text/plain\" id=\"" + id + "\">").getBytes(StandardCharsets.US_ASCII));
        out.write(Base64.getEncoder().encode(content));
        out.write("</script>\n".getBytes(StandardCharsets.US_ASCII));
        return id;
    }
}
