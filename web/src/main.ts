import { mount } from 'svelte';
import App from './App.svelte';
import './theme.css';
import { language } from './wording';

document.documentElement.lang = language;
mount(App, { target: document.body });
