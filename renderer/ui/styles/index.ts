import '@fontsource-variable/alegreya';
import '@fontsource-variable/alegreya/wght-italic.css';
import '@fontsource-variable/source-sans-3';
import './tokens.css';
import './base.css';
import './controls.css';
import './layout.css';

// Asked for now, or the first screen would be laid out in the system's fonts and then again in ours.
for (const font of [
  "1em 'Alegreya Variable'",
  "italic 1em 'Alegreya Variable'",
  "1em 'Source Sans 3 Variable'",
]) {
  void document.fonts.load(font);
}
