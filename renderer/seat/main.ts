// A phone's page is no secure context, so nothing here may use what only those have.
import '../ui/styles';
import './seat.css';
import { mount } from 'svelte';
import SeatPage from './SeatPage.svelte';

mount(SeatPage, { target: document.body });
