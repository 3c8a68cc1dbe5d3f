// What a supported browser that is not recent, such as a television's, loads before the site. No other fetches it.
import 'core-js/es';
import 'core-js/stable/structured-clone';
import { applyOlderStyles } from './styles';

// core-js has the language's own library. These are the browser's.
window.reportError ??= (error) =>
  setTimeout(() => {
    throw error;
  });

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};

// A list of time zones is then left with the room's, the browser's and UTC.
Intl.supportedValuesOf ??= () => [];

applyOlderStyles();
