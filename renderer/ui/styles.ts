import '@fontsource-variable/alegreya';
import '@fontsource-variable/alegreya/wght-italic.css';
import '@fontsource-variable/source-sans-3';
import './tokens.css';
import './base.css';
import './controls.css';
import './layout.css';
