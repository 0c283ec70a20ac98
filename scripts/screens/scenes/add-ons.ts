export default ({ admin }) => ({
  list: admin.do('admin world add-ons'),
  what: admin.do('admin world add'),
  where: admin.do('admin world add', { what: 'monster' }),
  worlds: admin.do('world list'),
});
