mod backups;
mod bad_rows;
mod changes;
mod files;
mod queries;
mod releases;
mod rescue;
mod support;
