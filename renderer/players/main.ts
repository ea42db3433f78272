import '../ui/styles';
import '../ui/styles/theme.svelte';
import { mount } from 'svelte';
import PlayersWindow from './PlayersWindow.svelte';

mount(PlayersWindow, { target: document.body });
