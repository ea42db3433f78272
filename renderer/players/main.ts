import '../ui/styles';
import '../shell/theme.svelte';
import { mount } from 'svelte';
import PlayersWindow from './PlayersWindow.svelte';

mount(PlayersWindow, { target: document.body });
