import { mount } from 'svelte';
import App from './App.svelte';
import './theme.css';
import { language } from './wording';

document.documentElement.lang = language;
// browser-check.js leaves this message in a browser that cannot run the site.
if (!document.getElementById('too-old')) mount(App, { target: document.body });
