"""The browser edition's way into the tables. It runs in a Web Worker, through Pyodide."""
