package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.output.OutputFile;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.samples.kit.EverySample;
import dev.kuiper.samples.kit.Gallery;
import dev.kuiper.samples.kit.Pictures;
import java.io.IOException;

class ReferenceImageTest {
    @EverySample
    void looksAsTheReadmeShowsIt(SampleEntry sample) throws IOException {
        Picture actual = Gallery.render(sample);
        if (Boolean.getBoolean("kuiper.refreshPictures")) {
            OutputFile.write(Gallery.file(sample), actual.png());
        }
        assertThat(Gallery.file(sample))
                .as("the picture that scripts/pictures writes")
                .exists();
        Pictures.assertAlike(sample.name(), actual, Pictures.read(Gallery.file(sample)));
    }
}
