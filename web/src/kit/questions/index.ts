// For games of passwords. These are apart from the rest of the kit, so that only those games fetch their catalogue.
export { default as Inquiry } from './Inquiry.svelte';
export { default as Notepad } from './Notepad.svelte';
