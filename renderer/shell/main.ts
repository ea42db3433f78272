import '../ui/styles';
import { mount } from 'svelte';
import App from './App.svelte';
import { explainFailedLoads } from './failed-loads';

explainFailedLoads();
mount(App, { target: document.body });
