// The bundler gathers imported style sheets into app.css.
declare module '*.css';
