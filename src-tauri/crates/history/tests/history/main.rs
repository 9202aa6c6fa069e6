mod queries;
mod releases;
mod support;
